// A table drawn in text, as `spinneret show` prints it. `typed/` reads it back.
import { counted } from '../base/english';
import { range } from '../base/numbers';
import { tagsFor } from '../game/tags';
import type { GameNode } from '../game/tree';
import { cardLabel, SUIT_SYMBOLS } from '../rules/card';
import { legalMoves, statusOf } from '../rules/legal';
import { moveText } from '../rules/move';
import { cardsOf, isSmall, type Position, rowsLeft } from '../rules/position';
import { tagText } from './write';

const CELL_WIDTH = 4;
/** The rule tags that cannot be told from the cards. */
const UNSEEN_RULES = ['Lift', 'DealOverEmpty', 'Collect'];

function gridLines({ columns }: Position): string[] {
  const cells = columns.map(({ down, up }, index) => [
    String(index + 1),
    ...down.map(() => '··'),
    ...cardsOf(up).map(cardLabel),
  ]);
  const height = Math.max(...cells.map((column) => column.length));
  const lineOf = (row: number): string => cells.map((column) => (column[row] ?? '').padStart(CELL_WIDTH)).join('');
  return range(0, height).map((row) => lineOf(row).trimEnd());
}

/** The last row of a small board may be of any length, so its cards are counted too. */
function stockText(position: Position): string {
  const rows = counted(rowsLeft(position), 'row');
  const isRowShort = position.stock.length % position.columns.length > 0;
  return isSmall(position) && isRowShort ? `${rows} (${counted(position.stock.length, 'card')})` : rows;
}

export function tableText({ position, ply }: GameNode): string {
  const { rules, collected } = position;
  const sets = collected.map((suit) => SUIT_SYMBOLS[suit]).join(' ') || 'none';
  const ruleTags = tagsFor(rules).filter(({ name }) => UNSEEN_RULES.includes(name));
  return [
    `${rules.name}, after ${counted(ply, 'move')}: ${statusOf(position)}`,
    ...ruleTags.map(tagText),
    '',
    ...gridLines(position),
    '',
    `Stock: ${stockText(position)}. Sets: ${sets}.`,
    `Legal moves: ${legalMoves(position).map(moveText).join(' ') || 'none'}`,
  ].join('\n');
}
