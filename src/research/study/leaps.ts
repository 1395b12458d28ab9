import { liesOn, liesOnOwnSuit, LIFT_BITS, type RunMove } from '../../engine/search/coded-table';
import type { World } from '../../engine/search/world';

/** What a run's first card lies on. `floor` is an empty column, and `hidden` a face-down card. */
export type Bed = 'suit' | 'off-suit' | 'break' | 'hidden' | 'floor';

/** A run carried whole, with what it leaves and what it lands on. */
export interface Carry extends RunMove {
  readonly leaves: Bed;
  readonly lands: Bed;
}

export const gapsOf = ({ up, hidden }: World): number[] =>
  up.flatMap((cards, column) => (cards.length + hidden[column] === 0 ? [column] : []));

export function bedOf(parent: number | undefined, child: number, hidden: number): Bed {
  if (parent === undefined) return hidden > 0 ? 'hidden' : 'floor';
  return liesOnOwnSuit(parent, child, false) ? 'suit' : liesOn(parent, child, false) ? 'off-suit' : 'break';
}

/** The cards at the end of a column for which each lies on the one before in one of these ways. */
export function tailOf(cards: readonly number[], ...beds: Bed[]): number {
  let count = Math.min(1, cards.length);
  while (beds.includes(bedOf(cards[cards.length - count - 1], cards[cards.length - count], 0))) count++;
  return count;
}

/** Every run that can move, through the empty columns if it does not lift as one. Ranks do not wrap. */
export function carriesOf(world: World): Carry[] {
  const { up, hidden, rules } = world;
  const gaps = gapsOf(world);
  const carries: Carry[] = [];
  up.forEach((cards, from) => {
    for (let count = 1, blocks = 1; count <= cards.length && blocks <= 2 ** gaps.length; count++) {
      const [under, head] = [cards[cards.length - count - 1], cards[cards.length - count]];
      const leaves = bedOf(under, head, hidden[from]);
      for (let to = 0; to < up.length; to++) {
        const top = up[to][up[to].length - 1];
        const fits =
          up[to].length > 0
            ? liesOn(top, head, false)
            : to === gaps[0] && leaves !== 'floor' && blocks <= 2 ** (gaps.length - 1);
        if (fits && to !== from) carries.push({ from, to, count, back: 0, leaves, lands: bedOf(top, head, 0) });
      }
      if (leaves !== 'suit' && leaves !== 'off-suit') break;
      if ((under ^ head) & LIFT_BITS[rules.lift]) blocks++;
    }
  });
  return carries;
}
