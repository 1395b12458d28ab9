// Says where the cards of a missed set lie, since a player who cannot see the thirteen will not look for the line.
import { listed } from '../base/english';
import { rankOf, SET_SIZE, SUIT_NAMES } from '../rules/card';
import { columnsLabel } from '../rules/column-label';
import { cardsCollected, type Line } from '../rules/line';
import type { FaceUp, Position } from '../rules/position';
import { piecesLabel } from './speech';

/** Cards of the set that lie in order, one on another. */
interface SetPiece {
  readonly column: number;
  readonly cards: FaceUp[];
}

/** More pieces than this make too long a sentence. */
const MOST_PIECES_NAMED = 7;

function piecesOf(start: Position, set: readonly FaceUp[]): SetPiece[] {
  const pieces: SetPiece[] = [];
  start.columns.forEach(({ up }, column) => {
    for (const [at, piece] of up.entries()) {
      if (!set.includes(piece)) continue;
      const under = at > 0 ? up[at - 1] : undefined;
      const goesOn = under && set.includes(under) && rankOf(under.card) === rankOf(piece.card) + 1;
      if (goesOn) pieces[pieces.length - 1].cards.push(piece);
      else pieces.push({ column, cards: [piece] });
    }
  });
  return pieces.sort((a, b) => rankOf(b.cards[0].card) - rankOf(a.cards[0].card));
}

/** Undefined unless the line collects just one set, all of it face up at the start. */
export function whereTheSetLies(line: Line): string | undefined {
  const set = cardsCollected(line);
  if (line.sets.length !== 1 || set.length !== SET_SIZE) return undefined;
  const pieces = piecesOf(line.start, set);
  const opening = `A whole set of ${SUIT_NAMES[line.sets[0]]} lay face up`;
  const columns = [...new Set(pieces.map(({ column }) => column))].sort((a, b) => a - b);
  if (pieces.length > MOST_PIECES_NAMED) return `${opening}, spread over ${columnsLabel(columns)}.`;
  const places = pieces.map(({ column, cards }) => `${piecesLabel(cards)} in column ${column + 1}`);
  return `${opening}: ${listed(places)}.`;
}
