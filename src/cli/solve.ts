import { Command } from 'commander';
import { solvePosition, SOLVER_SECONDS } from '../api/replies';
import { endOf } from '../game/tree';
import { counted } from '../base/english';
import { withFirstGame } from './input';
import { jsonOption, numberBetween } from './options';
import { print, printJson } from './output';

export const solve = new Command('solve')
  .description('look for a win with every card known')
  .argument('<file>', 'a log or a save; - is standard input')
  .option('--seconds <n>', 'give up after this long', numberBetween(0, 3600, false), SOLVER_SECONDS)
  .addOption(jsonOption())
  .action((file: string, { seconds, json }: { seconds: number; json?: boolean }) =>
    withFirstGame(file, (game) => {
      const found = solvePosition(endOf(game.root).position, seconds);
      if (json) printJson(found);
      else if (found.result === 'solved')
        print(`Solved in ${counted(found.moves.length, 'move')}:\n${found.moves.join(' ')}`);
      else
        print(
          found.result === 'unsolvable'
            ? 'Unsolvable: every line was tried.'
            : 'Unknown: no win was found in the time, which proves nothing.',
        );
    }),
  );
