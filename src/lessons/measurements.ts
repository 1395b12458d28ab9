// What `npm run research -- study` writes, and the lessons quote.
import type { VariantId } from '../rules/variant';
import data from './measurements.json';

export interface Estimate {
  readonly value: number;
  /** The 95% interval. */
  readonly low: number;
  readonly high: number;
  readonly games: number;
}

export type ByVariant = Partial<Record<VariantId, Estimate>>;

/** Win rates when keeping to a piece of advice and when going against it, on the same deals. */
export interface PairedRates {
  readonly keeping: number;
  readonly against: number;
  readonly gain: Estimate;
}

/** One piece of advice in one game: for each test player, and averaged over them. */
export interface AdviceFinding {
  readonly variant: VariantId;
  readonly together: PairedRates;
  readonly players: readonly (PairedRates & { readonly name: string })[];
}

export interface TestedPoint {
  readonly point: string;
  /** Keeping to the advice, as the subject of a sentence. */
  readonly subject: string;
  /** How the two sides play, for the reader. */
  readonly method: string;
  /** The first is in the game that the advice is about. */
  readonly findings: readonly AdviceFinding[];
}

export interface TestPlayer {
  readonly name: string;
  /** The search's budget for each decision. */
  readonly budget: number;
  readonly wins: ByVariant;
}

export interface AdviceStudy {
  /** The id of the engine that played each variant. */
  readonly engines: Partial<Record<VariantId, string>>;
  readonly players: readonly TestPlayer[];
  readonly points: readonly TestedPoint[];
}

export interface LadderStudy {
  readonly ladder: ByVariant;
  /** Each easier lift rule's lead over Spider on the same deals. */
  readonly margins: ByVariant;
  readonly winnable: ByVariant;
}

export interface Measurements extends LadderStudy {
  readonly command: string;
  readonly advice: AdviceStudy;
}

export const measurements = data as unknown as Measurements;
