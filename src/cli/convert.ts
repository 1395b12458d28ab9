import { Command } from 'commander';
import { writeLog } from '../formats/write';
import { gamesIn } from './input-files';
import { print } from './output';

export const convert = new Command('convert')
  .description('print any readable game as a log')
  .argument('<file>', 'a log, a typed game, a PySolFC or KPat save, or a Solvitaire deal; - is standard input')
  .action(async (file: string) => {
    let separator = '';
    for await (const game of gamesIn(file)) {
      print(separator + writeLog(game).slice(0, -1));
      separator = '\n';
    }
  });
