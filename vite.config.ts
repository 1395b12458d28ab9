import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { assembly } from './src/build/assembly.ts';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  plugins: [assembly(path('node_modules/.cache/spinneret'))],
  build: {
    ssr: true,
    outDir: 'dist/node',
    rolldownOptions: {
      input: { research: 'src/research/main.ts', thread: 'src/research/thread.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
