import { Command } from 'commander';
import { type Solved, solvePosition, SOLVER_SECONDS } from '../api/replies';
import { withWarnings } from '../formats/reading';
import { endOf } from '../game/tree';
import { counted } from '../base/english';
import { withFirstGame } from './input-files';
import { jsonOption, numberBetween } from './options';
import { print, printJson } from './output';
import { stepLines } from './step-lines';

function solutionText({ result, moves, steps }: Solved): string {
  if (result === 'unsolvable') return 'Unsolvable: every line was tried.';
  if (result === 'unknown') return 'Unknown: no win was found in the time, which proves nothing.';
  return [`Solved in ${counted(moves.length, 'move')}:`, moves.join(' '), ...stepLines(steps)].join('\n');
}

export const solve = new Command('solve')
  .description('look for a win with every card known')
  .argument('<file>', 'a log or a save; - is standard input')
  .option('--seconds <n>', 'give up after this long', numberBetween(0, 3600, false), SOLVER_SECONDS)
  .addOption(jsonOption())
  .action((file: string, { seconds, json }: { seconds: number; json?: boolean }) =>
    withFirstGame(file, (game, warnings) => {
      const found = solvePosition(endOf(game.root).position, seconds);
      if (json) printJson(withWarnings(found, warnings));
      else print(solutionText(found));
    }),
  );
