import { type Card, cardLabel, type Face, makeCard, SET_SIZE, type Suit, SUIT_NAMES, suitOf, UNKNOWN } from './card';
import { SpinneretError } from '../base/error';
import { cardsOf, type Piece, type Position } from './position';
import { copiesOf, type Rules } from './variant';
import { counted, listed } from '../base/english';

/** A layout as it was written down, not yet checked. */
export interface Setup {
  readonly columns: readonly { readonly down: readonly Face[]; readonly up: readonly Card[] }[];
  readonly stock: readonly Face[];
  readonly collected: readonly Suit[];
}

export function fromSetup(rules: Rules, setup: Setup): Position {
  let id = 0;
  const pieces = <F extends Face>(faces: readonly F[], seen: boolean): Piece<F>[] =>
    faces.map((card) => ({ id: id++, card, seen }));
  const columns = setup.columns.map(({ down, up }) => ({ down: pieces(down, false), up: pieces(up, true) }));
  return { rules, columns, stock: pieces(setup.stock, false), collected: setup.collected };
}

export const toSetup = ({ columns, stock, collected }: Position): Setup => ({
  columns: columns.map(({ down, up }) => ({ down: cardsOf(down), up: cardsOf(up) })),
  stock: cardsOf(stock),
  collected,
});

export const setOf = (suit: Suit): Card[] => Array.from({ length: SET_SIZE }, (_, rank) => makeCard(rank + 1, suit));

/** Every card that a layout names, those of its collected sets too. */
export const namedCards = ({ columns, stock, collected }: Setup): Card[] =>
  [...columns.flatMap(({ down, up }) => [...down, ...up]), ...stock, ...collected.flatMap(setOf)].filter(
    (face) => face !== UNKNOWN,
  );

/** Counts cards against the packs. */
export class Tally {
  private readonly counts = new Map<Card, number>();
  private readonly rules: Rules;

  constructor(rules: Rules, cards: readonly Card[] = []) {
    this.rules = rules;
    for (const card of cards) this.add(card);
  }

  /** Throws if the packs do not hold one more of this card. */
  add(card: Card): void {
    const { rules } = this;
    if (!rules.suits.includes(suitOf(card))) {
      const suits = listed(rules.suits.map((suit) => SUIT_NAMES[suit]));
      throw new SpinneretError('wrong-suit', `${cardLabel(card)} is not in this game, which is played with ${suits}`);
    }
    if (this.left(card) === 0) {
      const copies = counted(copiesOf(rules), 'copy', 'copies');
      throw new SpinneretError('too-many-copies', `One ${cardLabel(card)} too many: ${rules.name} has only ${copies}`);
    }
    this.counts.set(card, (this.counts.get(card) ?? 0) + 1);
  }

  left(card: Card): number {
    return copiesOf(this.rules) - (this.counts.get(card) ?? 0);
  }

  /** The cards not counted so far. */
  rest(): Card[] {
    return this.rules.suits.flatMap(setOf).flatMap((card) => new Array<Card>(this.left(card)).fill(card));
  }
}
