import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { puzzlesIn } from '../lessons/puzzles/puzzle-file.ts';
import { PUZZLE_VARIANTS } from '../lessons/puzzles/themes.ts';
import { textIn } from './sources.ts';

const MODULE = /^virtual:puzzles(\/|$)/;
const VIRTUAL = '\0';
const PUZZLES_IN_PART = 32;
const LESSONS = fileURLToPath(new URL('../../lessons', import.meta.url));

const puzzleFiles = (): string[] =>
  ['drill.spider', ...readdirSync(`${LESSONS}/puzzles`).map((name) => `puzzles/${name}`)]
    .filter((name) => name.endsWith('.spider'))
    .map((name) => `${LESSONS}/${name}`);

/** The code of each module, by name. `puzzle-modules.d.ts` describes them. */
function modulesOf(files: readonly string[]): Map<string, string> {
  const modules = new Map<string, string>();
  const lazily = (name: string, code: string): string => {
    modules.set(`virtual:puzzles/${name}`, code);
    return `() => import('virtual:puzzles/${name}')`;
  };
  const puzzles = files.flatMap((file) => puzzlesIn(textIn(file)));
  const indexes = PUZZLE_VARIANTS.map((variant) => {
    const own = puzzles.filter(({ entry }) => entry.variant === variant);
    const parts = Array.from({ length: Math.ceil(own.length / PUZZLES_IN_PART) }, (_, part) => {
      const logs = own.slice(part * PUZZLES_IN_PART, (part + 1) * PUZZLES_IN_PART).map(({ log }) => log);
      return lazily(`puzzles-${variant}-part-${part}`, `export default ${JSON.stringify(logs)};`);
    });
    const index = `
      export const ENTRIES = JSON.parse(${JSON.stringify(JSON.stringify(own.map(({ entry }) => entry)))});
      const PARTS = [${parts.join()}];
      export const logAt = async (at) =>
        (await PARTS[Math.floor(at / ${PUZZLES_IN_PART})]()).default[at % ${PUZZLES_IN_PART}];`;
    return `'${variant}': ${lazily(`puzzles-${variant}`, index)}`;
  });
  return modules.set('virtual:puzzles', `export const INDEXES = { ${indexes.join()} };`);
}

/** Cuts the puzzles up, so that a player loads the list of one variant, and then a few tables at a time. */
export function puzzlesPlugin(): Plugin {
  let modules: Map<string, string> | undefined;
  return {
    name: 'spinneret:puzzles',
    resolveId: { filter: { id: MODULE }, handler: (id) => VIRTUAL + id },
    load(id) {
      const name = id.slice(VIRTUAL.length);
      if (!MODULE.test(name)) return undefined;
      const files = puzzleFiles();
      for (const file of files) this.addWatchFile(file);
      modules ??= modulesOf(files);
      return modules.get(name);
    },
    watchChange() {
      modules = undefined;
    },
  };
}
