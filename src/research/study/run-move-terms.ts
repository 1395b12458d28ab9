// What a run move does to a table, in the terms that advice is given in: what it leaves, and what it lands on.
import { liesOn, liesOnOwnSuit, LIFT_BITS, type RunMove } from '../../engine/search/coded-table';
import { advance, type World } from '../../engine/search/world';

/** What a run's first card lies on. `floor` is an empty column, and `hidden` a face-down card. */
type Support = 'suit' | 'off-suit' | 'break' | 'hidden' | 'floor';

export interface Carry extends RunMove {
  readonly leaves: Support;
  readonly lands: Support;
}

export const gapCount = ({ up, hidden }: World): number =>
  up.filter((cards, column) => cards.length + hidden[column] === 0).length;

function supportOf(parent: number | undefined, child: number, hidden: number): Support {
  if (parent === undefined) return hidden > 0 ? 'hidden' : 'floor';
  if (liesOnOwnSuit(parent, child, false)) return 'suit';
  return liesOn(parent, child, false) ? 'off-suit' : 'break';
}

/** How many cards at the end of a column each lie on the one before in one of these ways. */
export function tailLength(cards: readonly number[], ...supports: Support[]): number {
  let count = Math.min(1, cards.length);
  while (supports.includes(supportOf(cards[cards.length - count - 1], cards[cards.length - count], 0))) count++;
  return count;
}

function carryOf({ up, hidden }: World, move: RunMove): Carry {
  const [source, target] = [up[move.from], up[move.to]];
  const head = source[source.length - move.count];
  return {
    ...move,
    leaves: supportOf(source[source.length - move.count - 1], head, hidden[move.from]),
    lands: supportOf(target[target.length - move.back - 1], head, 0),
  };
}

/** Each move of a line, read on the table that it starts from. */
export function carriesAlong(start: World, moves: readonly RunMove[]): Carry[] {
  let world = start;
  return moves.map((move) => {
    const carry = carryOf(world, move);
    world = advance(world, [move], false);
    return carry;
  });
}

/** Every single move onto a card. Ranks do not wrap. */
export function singleMoves(world: World): Carry[] {
  const { up, rules } = world;
  const moves: Carry[] = [];
  up.forEach((cards, from) => {
    const runLength = tailLength(cards, 'suit', 'off-suit');
    for (let count = 1; count <= runLength; count++) {
      const head = cards[cards.length - count];
      const liftsWithLast = ((head ^ cards[cards.length - 1]) & LIFT_BITS[rules.lift]) === 0;
      if (!liftsWithLast) break;
      up.forEach((target, to) => {
        const fits = target.length > 0 && liesOn(target[target.length - 1], head, false);
        if (fits && to !== from) moves.push(carryOf(world, { from, to, count, back: 0 }));
      });
    }
  });
  return moves;
}
