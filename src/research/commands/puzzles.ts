import { existsSync, readFileSync, rmSync } from 'node:fs';
import { Command, Option } from 'commander';
import { type Batch, withBatch } from '../../jobs/node/batch';
import { writeSafely } from '../../jobs/node/safe-write';
import { puzzlesIn } from '../../lessons/puzzles/puzzle-file';
import { PUZZLE_VARIANTS, type Theme, THEME_IDS, type ThemeId, THEMES } from '../../lessons/puzzles/themes';
import type { VariantId } from '../../rules/variant';
import { mine, type Mined, rechecked } from '../puzzles/mine';

const DRILL = 'lessons/drill.spider';

interface MiningOptions {
  readonly games: number;
  readonly variants: readonly VariantId[];
}

/** The `best` puzzles of a variant share a file, and each theme of technique has its own. */
const fileOf = (theme: ThemeId, variant: VariantId): string =>
  `lessons/puzzles/${THEMES[theme].kind === 'best' ? 'best' : theme}-${variant}.spider`;

const read = (file: string): Mined[] => (existsSync(file) ? puzzlesIn(readFileSync(file, 'utf8')) : []);

function write(file: string, kind: Theme['kind'], puzzles: readonly Mined[]): void {
  const logs = puzzles.map(({ log }) => `${log.trimEnd()}\n`);
  if (logs.length > 0) writeSafely(file, [`Made by: npm run research -- puzzles ${kind}\n`, ...logs].join('\n'));
  else rmSync(file, { force: true });
}

async function mineKind(batch: Batch, kind: Theme['kind'], { games, variants }: MiningOptions): Promise<void> {
  for (const variant of variants) {
    const files = new Map(THEME_IDS.map((theme) => [fileOf(theme, variant), THEMES[theme].kind]));
    const found = await mine(batch, kind, variant, games, [...files.keys()].flatMap(read));
    for (const [file, kindOfFile] of files) {
      const puzzles = found.filter(({ entry }) => fileOf(entry.theme, variant) === file);
      write(file, kindOfFile, puzzles);
    }
    console.log(`${variant}: ${found.filter(({ entry }) => THEMES[entry.theme].kind === kind).length} puzzles`);
  }
  if (kind === 'best') write(DRILL, kind, await rechecked(batch, read(DRILL)));
}

const mining = (kind: Theme['kind'], games: number): Command =>
  new Command(kind)
    .description(`mine ${kind} puzzles into lessons/puzzles`)
    .option('--games <n>', 'the most games to look through in each variant', Number, games)
    .addOption(new Option('--variants <ids...>').choices(PUZZLE_VARIANTS).default(PUZZLE_VARIANTS))
    .action((options: MiningOptions) => withBatch((batch) => mineKind(batch, kind, options)));

export default new Command('puzzles')
  .description('mine puzzles from the games of programs')
  .addCommand(mining('technique', 240))
  .addCommand(mining('best', 6000));
