import { Command } from 'commander';
import { writeLog } from '../formats/write';
import { readingsIn, soundGame } from './input-files';
import { print } from './output';

export const convert = new Command('convert')
  .description('print any readable game as a log')
  .argument('<file>', 'a log, a typed game, a PySolFC or KPat save, or a Solvitaire deal; - is standard input')
  .action(async (file: string) => {
    let separator = '';
    for (const reading of await readingsIn(file)) {
      const game = soundGame(file, reading);
      if (!game) continue;
      print(separator + writeLog(game).slice(0, -1));
      separator = '\n';
    }
  });
