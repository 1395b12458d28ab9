// Points to the cards that make a turn possible, so that a player can check it on the table.
import { listed } from '../base/english';
import { columnsLabel } from '../rules/column-label';
import type { Line } from '../rules/line';
import { cardsOf, exposedCards, locate, type Position } from '../rules/position';
import { fits, liftLength } from '../rules/run';
import { runMovesOf, transfersIn } from '../rules/run-moves';
import { pieceLabel, piecesLabel } from './speech';

/** The one move that turns each column, each onto a home of its own. Undefined if any of them takes more. */
function singleMoves(position: Position, turning: readonly number[]): string[] | undefined {
  const { rules, columns } = position;
  const homes = new Set(exposedCards(position));
  const moves: string[] = [];
  for (const column of turning) {
    const { up } = columns[column];
    const home = [...homes].find((end) => !up.includes(end) && fits(rules, end.card, up[0].card));
    if (!home || liftLength(rules, up) < up.length) return undefined;
    homes.delete(home);
    moves.push(`${piecesLabel(up)} onto ${pieceLabel(home)}`);
  }
  return moves;
}

/** Columns with a sure turn: `columns 7 (4♠ onto 5♥) and 8 (3♦ onto 4♠)`. */
export function sureTurnsLabel(position: Position, columns: readonly number[]): string {
  const moves = singleMoves(position, columns);
  if (!moves || columns.length === 0) return columnsLabel(columns);
  const named = columns.map((column, at) => `${column + 1} (${moves[at]})`);
  return `${columns.length === 1 ? 'column' : 'columns'} ${listed(named)}`;
}

/** How to think back from a turn: the first card to leave its column for a home that lay buried in another. */
export function homeDugOut({ start, moves, turns: [turned] }: Line): string | undefined {
  const transfers = transfersIn(runMovesOf(start, moves));
  const ends = cardsOf(exposedCards(start));
  for (const { cards, onto, from } of transfers) {
    const place = onto && locate(start, onto.id);
    const startedThere = locate(start, cards[0].id)?.column === turned;
    if (from !== turned || !startedThere || !place || place.count === 1 || place.column === turned) continue;
    // With a home already showing, the sentence would send the player to dig for nothing.
    if (ends.some((end) => fits(start.rules, end, cards[0].card))) continue;
    return `${pieceLabel(cards[0])} needs a home, so dig out ${pieceLabel(onto)} in column ${place.column + 1}`;
  }
  return undefined;
}
