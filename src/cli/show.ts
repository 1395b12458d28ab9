import { Command } from 'commander';
import { showGame } from '../api/replies';
import { endOf } from '../game/tree';
import { cardLabel, SUIT_SYMBOLS } from '../rules/card';
import { cardsOf, type Position, rowsLeft } from '../rules/position';
import { counted } from '../base/english';
import { withFirstGame } from './input';
import { jsonOption } from './options';
import { print, printJson } from './output';

function tableText({ columns }: Position): string {
  const cells = columns.map(({ down, up }, index) => [
    String(index + 1),
    ...down.map(() => '··'),
    ...cardsOf(up).map(cardLabel),
  ]);
  const rows = Array.from({ length: Math.max(...cells.map((column) => column.length)) }, (_, row) =>
    cells.map((column) => (column[row] ?? '').padStart(4)),
  );
  return rows.map((row) => row.join('').trimEnd()).join('\n');
}

export const show = new Command('show')
  .description('print the position at the end of a game')
  .argument('<file>', 'a log or a save; - is standard input')
  .addOption(jsonOption())
  .action((file: string, { json }: { json?: boolean }) =>
    withFirstGame(file, (game) => {
      const shown = showGame(game);
      if (json) return printJson(shown);
      const { position, ply } = endOf(game.root);
      const sets = position.collected.map((suit) => SUIT_SYMBOLS[suit]).join(' ') || 'none';
      print(`${position.rules.name}, after ${counted(ply, 'move')}: ${shown.status}\n\n${tableText(position)}\n`);
      print(
        `Stock: ${counted(rowsLeft(position), 'row')}. Sets: ${sets}.\nLegal moves: ${shown.legal.join(' ') || 'none'}`,
      );
    }),
  );
