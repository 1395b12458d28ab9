import { type Card, type Suit, UNKNOWN } from './card';
import type { Move } from './move';
import { cardsOf, mapCovered, type Piece, type Position } from './position';
import { fromSetup, namedCards, Tally, toSetup } from './setup';
import type { Rules } from './variant';

/** Face-down cards as the player knows them: a count, and the ones next to show that were seen before an undo. */
interface Covered {
  readonly unseen: number;
  readonly remembered: readonly Card[];
}

/** A position as the player knows it. It has no field that could hold an unseen card. */
export interface KnownTable {
  readonly rules: Rules;
  readonly columns: readonly (Covered & { readonly up: readonly Card[] })[];
  readonly stock: Covered;
  readonly collected: readonly Suit[];
}

/** All that the engine is given: the table where this stretch began, and the moves made since. */
export interface View {
  readonly start: KnownTable;
  readonly moves: readonly Move[];
}

function covered(pieces: readonly Piece[]): Covered {
  const remembered = cardsOf(pieces.filter((piece) => piece.seen)).filter((face) => face !== UNKNOWN);
  return { unseen: pieces.length - remembered.length, remembered };
}

export const knownTableOf = ({ rules, columns, stock, collected }: Position): KnownTable => ({
  rules,
  columns: columns.map(({ down, up }) => ({ ...covered(down), up: cardsOf(up) })),
  stock: covered(stock),
  collected,
});

/** A position to try moves on, with `??` for each unseen card. */
export function imagine({ rules, columns, stock, collected }: KnownTable): Position {
  const blanks = (count: number): (typeof UNKNOWN)[] => new Array<typeof UNKNOWN>(count).fill(UNKNOWN);
  const position = fromSetup(rules, {
    columns: columns.map(({ unseen, remembered, up }) => ({ down: [...blanks(unseen), ...remembered], up })),
    stock: [...stock.remembered, ...blanks(stock.unseen)],
    collected,
  });
  return mapCovered(position, (piece) => (piece.card === UNKNOWN ? piece : { ...piece, seen: true }));
}

/** The same pieces, with the face of each unseen one wiped. */
export const blind = (position: Position): Position =>
  mapCovered(position, (piece) => (piece.seen || piece.card === UNKNOWN ? piece : { ...piece, card: UNKNOWN }));

/** The cards of the packs that the player has not seen, worked out from those that they have. */
export const unseenCards = (position: Position): Card[] =>
  new Tally(position.rules, namedCards(toSetup(blind(position)))).rest();
