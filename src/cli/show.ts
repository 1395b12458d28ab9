import { Command } from 'commander';
import { showGame } from '../api/replies';
import { withWarnings } from '../formats/reading';
import { tableText } from '../formats/table-text';
import { endOf } from '../game/tree';
import { withFirstGame } from './input-files';
import { jsonOption } from './options';
import { print, printJson } from './output';

export const show = new Command('show')
  .description('print the position at the end of a game')
  .argument('<file>', 'a log, a typed game or a save; - is standard input')
  .addOption(jsonOption())
  .action((file: string, { json }: { json?: boolean }) =>
    withFirstGame(file, (game, warnings) => {
      if (json) printJson(withWarnings(showGame(game), warnings));
      else print(tableText(endOf(game.root)));
    }),
  );
