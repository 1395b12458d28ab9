// What a resting table could be, if a game is to be followed from it.
import { sum } from '../../base/numbers';
import { deckSize, type Rules, type VariantId } from '../../rules/variant';
import { SURE } from '../cards';
import { gamesFor, UNHEARD_OF } from '../counts';
import type { Start } from './table';
import { BLURRED, type View } from './views';

export interface Starts {
  readonly starts: readonly { start: Start; cost: number }[];
  /** Its cards add up to the packs, or it is a new deal. */
  readonly isTrusted: boolean;
}

/** Thin backs are easily miscounted, but a new deal has one of two layouts. This gives the nearer. */
function newDeal(games: readonly Rules[], backs: readonly number[]): Start {
  const [rules] = games;
  const layouts = rules.columns === 10 ? [rules.hidden, rules.hidden.toSorted((a, b) => b - a)] : [rules.hidden];
  const distance = (layout: readonly number[]): number => sum(layout.map((down, at) => (down - backs[at]) ** 2));
  const [layout, other] = layouts.toSorted((a, b) => distance(a) - distance(b));
  const isClose = other && distance(other) - distance(layout) < 3;
  return {
    games,
    columns: layout.map((down) => ({ down, up: rules.openRows })),
    stock: deckSize(rules) - sum(layout) - rules.openRows * rules.columns,
    sets: 0,
    unsure: layout.flatMap((down, at) => (isClose && down !== other[at] ? `${at + 1}` : [])),
  };
}

export function startsAt(views: readonly View[], variant: VariantId | undefined): Starts | undefined {
  if (views.includes(BLURRED)) return undefined;
  const { games, counts } = gamesFor(views.map(({ strips, piles }) => piles.slice(0, strips.length)), variant); // prettier-ignore
  const [{ hidden, openRows }] = games;
  const columns = counts.piles.map(({ backs, faces }) => ({ down: backs.length, up: faces.length }));
  const backs = columns.map(({ down }) => down);
  const rests = counts.rests.filter(({ chance }) => chance > UNHEARD_OF);
  const isWhole = counts.totalChance > 0 && rests.length > 0;
  const isUnplayed =
    !isWhole && columns.every(({ up }) => up <= openRows) && columns.filter(({ up }) => up < openRows).length < 3;
  if (isUnplayed && sum(backs) >= 0.6 * sum(hidden))
    return { starts: [{ start: newDeal(games, backs), cost: 0 }], isTrusted: true };
  if (rests.length === 0) return undefined;
  const doubtful = views.flatMap(({ isCut }, at) =>
    isCut || !isWhole || counts.chances[at] < SURE ? `${at + 1}` : [],
  );
  const unsure = [...doubtful, ...(counts.totalChance < SURE ? ['stock', 'collected'] : [])];
  const starts = rests.map(({ stock, sets, chance }) => ({
    start: { games, columns, stock, sets, unsure },
    cost: -Math.log(chance),
  }));
  return { starts, isTrusted: isWhole };
}
