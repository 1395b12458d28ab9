// Tells games that are laid out like Spider by how their cards are built.
import { refuse } from '../base/error';
import { type Card, isRed, rankOf } from '../rules/card';
import type { VariantId } from '../rules/variant';
import { CARDS, type Chances, likeliest } from './cards';

/** Fewer joins than this could be luck. */
const TELLING_JOINS = 4;

/** Refuses a table that is plainly of another game, and says whether it may be Klondike, which is dealt as Spiderette is. */
export function checkBuilding(looks: readonly (readonly Chances[])[], variant: VariantId | undefined): boolean {
  const pairs = looks.flatMap((column) => {
    const up = column.map((chances) => CARDS[likeliest(chances)]);
    return up.slice(1).map((card, at) => [up[at], card]);
  });
  const count = (test: (under: Card, over: Card) => boolean): number =>
    pairs.filter(([under, over]) => test(under, over)).length;
  const upward = count((under, over) => rankOf(over) === rankOf(under) + 1);
  const downward = count((under, over) => rankOf(over) === rankOf(under) - 1);
  if (upward >= TELLING_JOINS + 2 * downward && upward > pairs.length / 3)
    refuse('picture', 'The runs in this picture go up in rank, and Spider’s go down. It is of another game');
  const alternating = count((under, over) => rankOf(over) === rankOf(under) - 1 && isRed(over) !== isRed(under));
  const mayBeKlondike = !variant && looks.length === 7 && alternating >= 0.8 * pairs.length;
  if (mayBeKlondike && alternating >= TELLING_JOINS)
    refuse('picture', 'This looks like Klondike, not Spider: its cards are built red on black');
  return mayBeKlondike;
}
