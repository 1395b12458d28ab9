import type { RetryFacts, RetryOutcome } from '../analysis/retry';
import type { Why } from '../analysis/types';
import { isMarked } from '../analysis/verdict';
import { lossPoints, pointsText } from './loss-words';
import { nudgeText } from './reason-text';
import { whyOf } from './why';

/** The verdict on a second go at a marked move. Only `solved` counts as found. */
export interface Retry {
  outcome: RetryOutcome;
  /** The verdict in a sentence. The reason has its own. */
  text: string;
  loss: number;
  reason?: Why;
  /** The reason, less the moves of the better line. */
  nudge?: string;
}

const TEXTS: Record<RetryOutcome, (points: string, loss: number) => string> = {
  unfinished: () => 'Nothing lost so far. Play on to the next new card or set.',
  solved: () => 'Well found: that is as good as the engine’s plan, or very nearly.',
  better: (points) => `Better than your move in the game, but it still gives up ${points}.`,
  same: () => 'That ends on the same table as your line in the game.',
  wrong: (points, loss) =>
    isMarked(loss) ? `Not yet: that gives up ${points}.` : 'Not yet: that is no better than your line in the game.',
};

export const wordedRetry = ({ outcome, loss, reason }: RetryFacts): Retry => ({
  outcome,
  text: TEXTS[outcome](pointsText(lossPoints(loss)), loss),
  loss,
  ...(reason && { reason: whyOf(reason), nudge: nudgeText(reason.facts) }),
});

/** For an answer that falls short by many small slips, none of which has a reason of its own. */
export const NO_REASON = 'There is a better plan.';
