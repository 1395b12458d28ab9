// Points to the cards that make a turn possible, so that a player can check it on the table.
import type { LineFacts } from '../analysis/reasons/reason';
import { listed } from '../base/english';
import { cardLabel, runLabel } from '../rules/card';
import { columnsLabel } from '../rules/column-label';
import { cardsOf, type FaceUp, locate, type Position, topOf } from '../rules/position';
import { fits, liftLength } from '../rules/run';
import { runMovesOf } from '../rules/run-moves';

/** The one move that turns each column, each onto a home of its own. Undefined if any of them takes more. */
function singleMoves({ rules, columns }: Position, turning: readonly number[]): string[] | undefined {
  const homes = new Set<FaceUp>(columns.flatMap((column) => topOf(column) ?? []));
  const moves: string[] = [];
  for (const column of turning) {
    const { up } = columns[column];
    const home = [...homes].find((end) => !up.includes(end) && fits(rules, end.card, up[0].card));
    if (!home || liftLength(rules, up) < up.length) return undefined;
    homes.delete(home);
    moves.push(`${runLabel(cardsOf(up))} onto ${cardLabel(home.card)}`);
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
export function homeDugOut(start: Position, { moves, turns: [turned] }: LineFacts): string | undefined {
  const transfers = runMovesOf(start, moves).flatMap((runMove) => runMove.transfers);
  const ends = start.columns.flatMap((column) => topOf(column)?.card ?? []);
  for (const { cards, onto, from } of transfers) {
    const place = onto && locate(start, onto.id);
    const startedThere = locate(start, cards[0].id)?.column === turned;
    if (from !== turned || !startedThere || !place || place.count === 1 || place.column === turned) continue;
    // With a home already showing, the sentence would send the player to dig for nothing.
    if (ends.some((end) => fits(start.rules, end, cards[0].card))) continue;
    return `${cardLabel(cards[0].card)} needs a home, so dig out ${cardLabel(onto.card)} in column ${place.column + 1}`;
  }
  return undefined;
}
