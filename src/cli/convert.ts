import { Command } from 'commander';
import { writeLog } from '../formats/write';
import type { VariantId } from '../rules/variant';
import { readingsIn, soundGame } from './input-files';
import { variantOption } from './options';
import { print, warn } from './output';

export const convert = new Command('convert')
  .description('print any readable game as a log')
  .argument(
    '<file>',
    'a log, a typed game, a screenshot, a recording, a PySolFC or KPat save, or a Solvitaire deal; - is standard input',
  )
  .option('--variant <id>', 'the game in a screenshot or a recording (default: the commonest that fits)', variantOption)
  .action(async (file: string, { variant }: { variant?: VariantId }) => {
    let separator = '';
    for (const reading of await readingsIn(file, variant)) {
      const game = soundGame(file, reading);
      if (!game) continue;
      const { rules } = game.root.position;
      if (variant && variant !== rules.variant)
        warn(file, `--variant is for pictures and recordings, so this stays a game of ${rules.name}.`);
      print(separator + writeLog(game).slice(0, -1));
      separator = '\n';
    }
  });
