export type Verdict = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The least win chance that earns each verdict: lost for `good`, and lost within sight for the others. */
export const THRESHOLDS = { good: 0.005, inaccuracy: 0.025, mistake: 0.05, blunder: 0.12 } as const;

/** Lines that are closer than this in win chance count as equally good. */
export const A_POINT = 0.01;

/** Worst first. */
export const VERDICT_BANDS = (['blunder', 'mistake', 'inaccuracy', 'good'] as const).map((verdict) => ({
  verdict,
  least: THRESHOLDS[verdict],
}));

export const verdictFor = (loss: number): Verdict =>
  VERDICT_BANDS.find(({ least }) => loss >= least)?.verdict ?? 'best';

/** An inaccuracy, a mistake or a blunder is a mark. */
export const isMarked = (loss: number): boolean => loss >= THRESHOLDS.inaccuracy;

/** Above the first of these win chances a game is all but won, and below the second it is all but lost. */
export const [ALL_BUT_WON, ALL_BUT_LOST] = [0.95, 0.02];

/** In such a game, a fault that costs nothing worth a mark is not worth a word. A small board is never decided. */
export const isDecided = (chance: number | null): boolean =>
  chance !== null && (chance >= ALL_BUT_WON || chance < ALL_BUT_LOST);

/** A game that stops with this win chance was still being won. */
export const STILL_WINNING = 0.5;
