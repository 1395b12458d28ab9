// Chooses how many cards each column holds. What is not on the table is whole rows of the stock and whole sets, so the
// total both checks the columns and tells what the stock and the foundation hold, however an app shows them.
import { counted } from '../base/english';
import { refuse } from '../base/error';
import { sum } from '../base/numbers';
import { SET_SIZE } from '../rules/card';
import { deckSize, type Rules, rulesOf, type VariantId } from '../rules/variant';
import type { Pile } from './edges';

/** What is off the table, and the chance of a game's being so. */
export interface Rest {
  readonly stock: number;
  readonly sets: number;
  readonly chance: number;
}

export interface Counts {
  readonly piles: readonly Pile[];
  /** The chance that each is right. */
  readonly chances: readonly number[];
  /** What the missing cards could be. */
  readonly rests: readonly Rest[];
  /** The chance that the total is right: 0 if it does not add up. */
  readonly totalChance: number;
  /** How well these rules explain the picture. */
  readonly likelihood: number;
}

/** The chance that the cards do not add up, as when some are covered. */
const UNEXPLAINED = 2e-4;
/** The odds of each face-down card beyond those that a column is dealt. */
const EXTRA_BACK = 0.03;

/** The chance of a game that has lost many sets with much of its stock left, as a few stray cards would seem to be. */
export const UNHEARD_OF = 1e-3;
/** Games that are dealt alike, and differ only in their suits. The commonest come first. */
const FAMILIES: readonly (readonly VariantId[])[] = [
  ['spider', 'spider-2', 'spider-1'],
  ['spiderette'],
  ['will-o-the-wisp'],
  ['big-spider', 'big-spider-2', 'big-spider-1'],
];

/** The edges of one column are misjudged alike, so their odds are softened. */
const TRUST = 0.8;

const sizeOf = ({ backs, faces }: Pile): number => backs.length + faces.length;

/** Few sets leave before most rows are dealt and most cards are turned. */
function restsOf(rules: Rules, backs: number): Rest[] {
  const hidden = sum(rules.hidden);
  const full = deckSize(rules) - hidden - rules.openRows * rules.columns;
  const rows = Math.ceil(full / rules.columns);
  const turned = hidden > 0 ? Math.max(0, 1 - backs / hidden) : 0.5;
  return Array.from({ length: rows + 1 }, (_, dealt) => {
    const usual = 0.02 + 2 * rules.packs * turned * (0.2 + (0.8 * dealt) / rows) * (0.3 + 0.7 * turned);
    let chance = Math.exp(-usual);
    return Array.from({ length: 4 * rules.packs }, (_, sets) => {
      if (sets > 0) chance *= usual / sets;
      return { stock: Math.max(0, full - dealt * rules.columns), sets, chance };
    });
  }).flat();
}

/** For each total, the summed weight of all ways to reach it, and the best of them. */
type Totals = Map<number, { weight: number; best: number; choice: readonly number[] }>;

function totalsOf(columns: readonly (readonly { size: number; weight: number }[])[]): Totals {
  let totals: Totals = new Map([[0, { weight: 1, best: 1, choice: [] }]]);
  for (const options of columns) {
    const next: Totals = new Map();
    for (const [total, { weight, best, choice }] of totals)
      for (const [at, option] of options.entries()) {
        const entry = next.get(total + option.size) ?? { weight: 0, best: -1, choice };
        entry.weight += weight * option.weight;
        if (best * option.weight > entry.best)
          Object.assign(entry, { best: best * option.weight, choice: [...choice, at] });
        next.set(total + option.size, entry);
      }
    totals = next;
  }
  return totals;
}

function countCards(rules: Rules, columns: readonly (readonly Pile[])[]): Counts {
  // Apps differ in which of ten columns get the extra cards.
  const mostBacks = (column: number): number =>
    rules.columns === 7 ? rules.hidden[column] : Math.max(...rules.hidden);
  const options = columns.map((piles, column) =>
    piles.slice(0, 8).map((pile) => ({
      size: sizeOf(pile),
      weight:
        Math.exp(TRUST * (pile.score - piles[0].score)) *
        EXTRA_BACK ** Math.max(0, pile.backs.length - mostBacks(column)),
    })),
  );
  const rests = restsOf(rules, sum(columns.map(([{ backs }]) => backs.length)));
  const spare = (total: number, { stock, sets }: Rest): number => deckSize(rules) - total - stock - sets * SET_SIZE;
  const fitting = (total: number): Rest[] => rests.filter((rest) => spare(total, rest) === 0);
  const priorOf = (total: number): number => UNEXPLAINED + sum(fitting(total).map(({ chance }) => chance));
  const likelihoodOf = (totals: Totals): number =>
    sum([...totals].map(([total, { weight }]) => weight * priorOf(total)));

  const totals = totalsOf(options);
  const likelihood = likelihoodOf(totals);
  const [[total, { choice, weight }]] = [...totals].sort(([a, x], [b, y]) => y.best * priorOf(b) - x.best * priorOf(a));
  const addsUp = fitting(total).length > 0;
  const nearness = (rest: Rest): number => rest.chance * 0.3 ** spare(total, rest);
  const nearest = rests.filter((rest) => spare(total, rest) > 0).sort((a, b) => nearness(b) - nearness(a));
  return {
    piles: choice.map((at, column) => columns[column][at]),
    chances: choice.map(
      (at, column) => likelihoodOf(totalsOf(options.with(column, [options[column][at]]))) / likelihood,
    ),
    rests: addsUp ? fitting(total) : nearest.slice(0, 1),
    totalChance: addsUp ? (weight * (priorOf(total) - UNEXPLAINED)) / likelihood : 0,
    likelihood,
  };
}

/** The games that are dealt so as to explain these columns best, with the counts that they give. */
export function gamesFor(
  columns: readonly (readonly Pile[])[],
  variant: VariantId | undefined,
): { games: Rules[]; counts: Counts } {
  const families = (variant ? [[variant]] : FAMILIES).map((family) => family.map(rulesOf));
  const [{ name, columns: wanted }] = families[0];
  const fitting = families.filter(([rules]) => rules.columns === columns.length);
  if (fitting.length === 0)
    refuse('picture', `This picture shows ${counted(columns.length, 'column')}, and ${name} has ${wanted}`);
  return fitting
    .map((games) => ({ games, counts: countCards(games[0], columns) }))
    .reduce((best, next) => (next.counts.likelihood > 2 * best.counts.likelihood ? next : best));
}
