import { fileURLToPath } from 'node:url';

/** A path in the installed package. The build puts the command in dist/node, two folders down like this file. */
export const inPackage = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, /* @vite-ignore */ import.meta.url));
