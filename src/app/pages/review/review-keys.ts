import type { Shortcuts } from '../../ui/keys';
import type { Review } from './review';

/** The keys drive whatever the board shows. */
export function reviewKeys(review: Review): Shortcuts {
  if (review.walked) return { Escape: () => review.endWalk(), ...review.walked.walk.shortcuts };
  return {
    ...review.cursor.steps,
    n: () => review.visit(review.nextMark),
    p: () => review.visit(review.previousMark),
    m: () => review.visit(review.nextComment),
    a: () => review.cursor.toggleAutoplay(),
    b: () => review.showsSummary || review.walk(review.betterLine),
  };
}
