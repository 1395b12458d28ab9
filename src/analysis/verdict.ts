export type Verdict = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The least loss of win chance that earns each verdict. */
export const THRESHOLDS = { good: 0.005, inaccuracy: 0.025, mistake: 0.05, blunder: 0.12 } as const;

/** Worst first. */
export const VERDICT_BANDS = (['blunder', 'mistake', 'inaccuracy', 'good'] as const).map((verdict) => ({
  verdict,
  least: THRESHOLDS[verdict],
}));

export const verdictFor = (loss: number): Verdict =>
  VERDICT_BANDS.find(({ least }) => loss >= least)?.verdict ?? 'best';

/** An inaccuracy, a mistake or a blunder is a mark. */
export const isMarked = (loss: number): boolean => loss >= THRESHOLDS.inaccuracy;
