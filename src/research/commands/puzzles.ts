import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { readGames, wholeGame } from '../../formats/read';
import { writeLog } from '../../formats/write';
import { type Batch, withBatch } from '../../jobs/node/batch';
import { writeSafely } from '../../jobs/node/safe-write';
import { PUZZLE_VARIANTS, type Theme } from '../../lessons/puzzles/themes';
import type { VariantId } from '../../rules/variant';
import { mine } from '../puzzles/mine';
import { puzzleOnTable } from '../puzzles/puzzles.job';

const DRILL = 'lessons/drill.spider';

interface MiningOptions {
  readonly games: number;
  readonly variants: readonly VariantId[];
}

const puzzleFile = (command: string, logs: readonly string[]): string =>
  [`Made by: npm run research -- puzzles ${command}\n`, ...logs].join('\n');

async function mineKind(batch: Batch, kind: Theme['kind'], { games, variants }: MiningOptions): Promise<void> {
  for (const variant of variants) {
    const found = await mine(batch, kind, variant, games);
    for (const theme of new Set(found.map((mined) => mined.theme))) {
      const logs = found.filter((mined) => mined.theme === theme).map(({ log }) => log);
      writeSafely(`lessons/puzzles/${theme}-${variant}.spider`, puzzleFile(kind, logs));
    }
    console.log(`${variant}: ${found.length} puzzles`);
  }
}

/** Players have progress stored under the ids of these tables, so they are checked again and never replaced. */
async function recheckDrill(batch: Batch): Promise<void> {
  const games = [...readGames(readFileSync(DRILL, 'utf8'))].map(wholeGame);
  const tables = games.map((game) => ({ variant: game.root.position.rules.variant, log: writeLog(game) }));
  const logs = (await batch.run(puzzleOnTable, tables)).filter((log) => log !== null);
  writeSafely(DRILL, puzzleFile('drill', logs));
  console.log(`${logs.length} of ${tables.length} tables make a puzzle`);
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
