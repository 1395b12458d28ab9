// Each move proves that one piece is a rank below another. Pieces that are so tied form a group, whose ranks are read
// together. So a card that is misread is put right by those that it has lain on, and a misread move shows as a strain.
import { range, sum } from '../../base/numbers';
import { SET_SIZE } from '../../rules/card';
import { type Chances, normalised } from '../cards';

/** Two pieces: the one that is lain on, and the one on it. */
export type Tie = readonly [number, number];

/** For each piece, the first piece of its group, and how many ranks it is above that. */
export interface Ties {
  readonly group: readonly number[];
  readonly above: readonly number[];
  readonly wraps: boolean;
}

/** No rank is ever less likely than this, beside the likeliest. */
const MISREAD = 0.003;
export const RANK_PLACES = range(0, SET_SIZE);

export const noTies = (pieces: number, wraps: boolean): Ties => ({
  group: range(0, pieces),
  above: new Array<number>(pieces).fill(0),
  wraps,
});

/** From 0 for an Ace, when its group's first piece has the rank `first`. It may be out of range. */
export const rankAt = ({ above, wraps }: Ties, piece: number, first: number): number =>
  wraps ? (((first + above[piece]) % SET_SIZE) + SET_SIZE) % SET_SIZE : first + above[piece];

/** Undefined if earlier moves forbid it. */
export function withTie(ties: Ties, [parent, child]: Tie): Ties | undefined {
  const { group, above, wraps } = ties;
  const rise = above[parent] - 1 - above[child];
  if (group[parent] === group[child]) return (wraps ? rise % SET_SIZE : rise) === 0 ? ties : undefined;
  return {
    group: group.map((first) => (first === group[child] ? group[parent] : first)),
    above: above.map((ranks, piece) => (group[piece] === group[child] ? ranks + rise : ranks)),
    wraps,
  };
}

export function rankCosts(ranks: Chances): number[] {
  const most = Math.max(...ranks);
  return ranks.map((chance) => -Math.log(MISREAD + ((1 - MISREAD) * chance) / most));
}

/** For each group, the cost of each rank of its first piece. `costsOf` gives those of one piece, if it has been seen. */
export function groupCosts(
  ties: Ties,
  costsOf: (piece: number) => readonly number[] | undefined,
): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  for (const [piece, first] of ties.group.entries()) {
    const costs = costsOf(piece);
    if (!costs && piece === first) continue;
    if (!groups.has(first)) groups.set(first, new Array<number>(SET_SIZE).fill(0));
    const totals = groups.get(first)!;
    for (const rank of RANK_PLACES) {
      const own = rankAt(ties, piece, rank);
      totals[rank] += own < 0 || own >= SET_SIZE ? Infinity : (costs?.[own] ?? 0);
    }
  }
  return groups;
}

/** What it costs to read the pieces as their ties demand, and not as each looks. */
export const strainOf = (groups: ReadonlyMap<number, readonly number[]>): number =>
  sum([...groups.values()].map((costs) => Math.min(...costs)));

export function chancesAt(costs: readonly number[]): number[] {
  const least = Math.min(...costs);
  return normalised(costs.map((cost) => Math.exp(least - cost)));
}

/** About how much a tie would add to the strain. */
export function tieCost(ties: Ties, groups: ReadonlyMap<number, readonly number[]>, [parent, child]: Tie): number {
  const [upper, lower] = [groups.get(ties.group[parent]), groups.get(ties.group[child])];
  if (!upper || !lower) return 0;
  if (upper === lower) return withTie(ties, [parent, child]) ? 0 : Infinity;
  let least = Infinity;
  for (const rank of RANK_PLACES) {
    const first = rank + ties.above[parent] - 1 - ties.above[child];
    const other = lower[ties.wraps ? (first + 3 * SET_SIZE) % SET_SIZE : first] ?? Infinity;
    least = Math.min(least, upper[rank] + other);
  }
  return least - Math.min(...upper) - Math.min(...lower);
}
