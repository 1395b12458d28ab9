// Naming the cards that a move shows, where the log does not know them. They can be named in any order, and named again.
import { areNamed, cardsShown } from '../../game/tree';
import { type Card, UNKNOWN } from '../../rules/card';
import { type Move, moveText } from '../../rules/move';
import type { Position } from '../../rules/position';
import { namedCards, Tally, toSetup } from '../../rules/setup';

/** The cards that the player has entered, by the id of their piece. */
export type Entries = ReadonlyMap<number, Card>;

export interface Blank {
  readonly id: number;
  readonly column: number;
  readonly card?: Card;
}

export interface Naming {
  /** One for each `??` that the move shows. */
  readonly blanks: readonly Blank[];
  /** Every card that the move shows, once no blank is left empty. */
  readonly shown?: Card[];
}

/** An entry of which the packs hold no more is left out. */
export function namingWith(position: Position, move: Move, entries: Entries): Naming {
  const tally = new Tally(position.rules, namedCards(toSetup(position)));
  const blanks: Blank[] = [];
  const shown = cardsShown(position, move, ({ id, card: face }, column) => {
    if (face !== UNKNOWN) return face;
    const card = tally.rest().find((unseen) => unseen === entries.get(id));
    if (card) tally.add(card);
    blanks.push({ id, column, card });
    return card;
  });
  return { blanks, shown: areNamed(shown) ? shown : undefined };
}

/** The cards that one blank could be, given the table and the other blanks. */
export function possibleFor(position: Position, { blanks }: Naming, id: number): Card[] {
  const others = blanks.flatMap((blank) => (blank.id !== id && blank.card ? blank.card : []));
  return new Tally(position.rules, [...namedCards(toSetup(position)), ...others]).rest();
}

const unfinished = new WeakMap<Position, Map<string, Entries>>();

/** What was entered for this move before its sheet was closed. */
export const unfinishedEntries = (position: Position, move: Move): Entries | undefined =>
  unfinished.get(position)?.get(moveText(move));

export function keepUnfinished(position: Position, move: Move, entries: Entries): void {
  unfinished.set(position, new Map(unfinished.get(position)).set(moveText(move), entries));
}
