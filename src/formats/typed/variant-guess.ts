// Which game a typed table belongs to, when its writer did not say or said only half.
import { attempt, SpinneretError } from '../../base/error';
import { readVariant } from '../../rules/spelling';
import { type Rules, rulesOf, VARIANT_IDS } from '../../rules/variant';
import { isPossibleStock, openingStock } from '../missing-cards';
import type { Facts } from './stated-facts';

export interface Clues {
  /** How many cards lie face down in each column. Empty for a numbered deal. */
  readonly hidden: readonly number[];
  /** How many different suits are named. */
  readonly suits: number;
  readonly stockCards?: number;
}

export interface Guess {
  readonly rules: Rules;
  /** The text's own words do not settle it. */
  readonly isGuess: boolean;
}

/** The commonest game comes first. */
const ALL = VARIANT_IDS.map(rulesOf);

/** The number of columns of each game. */
export const WIDTHS = [...new Set(ALL.map(({ columns }) => columns))].sort((a, b) => a - b);

export function rulesNamed(name: string | undefined): Rules | undefined {
  const variant = name && attempt(() => readVariant(name));
  return !variant || variant instanceof SpinneretError ? undefined : rulesOf(variant);
}

/** The games that go by a name. `Big Spider` is three, by their suits. */
function gamesNamed(family: string | undefined): Rules[] {
  const named = rulesNamed(family);
  return named ? ALL.filter(({ variant }) => variant.replace(/-\d$/, '') === named.variant) : ALL;
}

/** How badly a game fits, by one measure after another, the weightiest first. */
function misfits(rules: Rules, { hidden, suits, stockCards = 0 }: Clues, suitCount: number | undefined): number[] {
  const hasLayout = hidden.length > 0;
  const likeliestSuits = hasLayout && suits < 3 ? Math.max(1, suits) : 4;
  return [
    hasLayout ? Math.abs(rules.columns - hidden.length) : 0,
    Number(rules.suits.length !== (suitCount ?? likeliestSuits)),
    Number(rules.openRows > 1 && hidden.some((count) => count > 0)),
    Number(!isPossibleStock(rules, stockCards) && stockCards !== openingStock(rules)),
    Number(stockCards > openingStock(rules)),
    Number(rules.columns < 10 && hidden.some((count, column) => count > rules.hidden[column])),
  ];
}

/** The commonest game that fits. */
export function guessVariant({ family, suitCount }: Facts, clues: Clues): Guess {
  const named = gamesNamed(family);
  const byFit = (a: Rules, b: Rules): number => {
    const other = misfits(b, clues, suitCount);
    const differences = misfits(a, clues, suitCount).map((misfit, index) => misfit - other[index]);
    return differences.find((difference) => difference !== 0) ?? 0;
  };
  const [rules] = named.toSorted(byFit);
  return { rules, isGuess: named.length > 1 && rules.suits.length !== suitCount };
}
