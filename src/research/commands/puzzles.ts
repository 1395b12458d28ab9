import { existsSync, readFileSync, rmSync } from 'node:fs';
import { Command, Option } from 'commander';
import { type Batch, withBatch } from '../../jobs/node/batch';
import { writeSafely } from '../../jobs/node/safe-write';
import { puzzlesIn } from '../../lessons/puzzles/puzzle-file';
import { PUZZLE_VARIANTS, type Theme, THEME_IDS, type ThemeId, THEMES } from '../../lessons/puzzles/themes';
import type { VariantId } from '../../rules/variant';
import { mine, rechecked } from '../puzzles/mine';

const DRILL = 'lessons/drill.spider';

interface MiningOptions {
  readonly games: number;
  readonly variants: readonly VariantId[];
}

const puzzleFile = (command: string, logs: readonly string[]): string =>
  [`Made by: npm run research -- puzzles ${command}\n`, ...logs].join('\n');

const logsIn = (file: string): string[] => puzzlesIn(readFileSync(file, 'utf8')).map(({ log }) => `${log.trimEnd()}\n`);

async function mineKind(batch: Batch, kind: Theme['kind'], { games, variants }: MiningOptions): Promise<void> {
  for (const variant of variants) {
    const fileOf = (theme: ThemeId): string => `lessons/puzzles/${theme}-${variant}.spider`;
    const found = await mine(batch, kind, variant, games, THEME_IDS.map(fileOf).filter(existsSync).flatMap(logsIn));
    for (const theme of THEME_IDS) {
      const logs = found.filter((mined) => mined.theme === theme).map(({ log }) => log);
      if (logs.length > 0) writeSafely(fileOf(theme), puzzleFile(THEMES[theme].kind, logs));
      else rmSync(fileOf(theme), { force: true });
    }
    console.log(`${variant}: ${found.length} puzzles`);
  }
}

async function recheckDrill(batch: Batch): Promise<void> {
  writeSafely(DRILL, puzzleFile('drill', await rechecked(batch, logsIn(DRILL))));
}

const mining = (kind: Theme['kind'], games: number): Command =>
  new Command(kind)
    .description(`mine ${kind} puzzles into lessons/puzzles`)
    .option('--games <n>', 'the most games to look through in each variant', Number, games)
    .addOption(new Option('--variants <ids...>').choices(PUZZLE_VARIANTS).default(PUZZLE_VARIANTS))
    .action((options: MiningOptions) => withBatch((batch) => mineKind(batch, kind, options)));

export default new Command('puzzles')
  .description('mine puzzles from the games of the engine and of weak players')
  .addCommand(mining('technique', 240))
  .addCommand(mining('judgement', 180))
  .addCommand(
    new Command('drill').description(`check the tables of ${DRILL} again`).action(() => withBatch(recheckDrill)),
  );
