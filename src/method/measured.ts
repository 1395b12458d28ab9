// What the method wins, and what each of its parts is worth. `npm run research -- method measure` writes the figures.
import type { VariantId } from '../rules/variant';
import figures from './measured.json';
import type { RuleId, Sight } from './method';
import type { TermId } from './terms';

export interface Wins {
  readonly games: number;
  readonly wins: number;
}

/** The points of win rate that are lost at sight 3 by leaving one part out, give or take a 95% margin. */
export interface Worth {
  readonly games: number;
  readonly points: number;
  readonly margin: number;
}

/** A rule, a term of the count, or a term of the deal's count. */
export type PartId = RuleId | TermId | `deal:${TermId}`;

export interface Measured {
  /** Only for the games that have a method of their own. */
  readonly ladder: Partial<Record<VariantId, Readonly<Record<Sight, Wins>>>>;
  readonly worth: { readonly spider: Partial<Record<PartId, Worth>> };
}

export const MEASURED: Measured = figures;
