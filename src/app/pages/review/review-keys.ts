import { useEventListener } from '@vueuse/core';
import type { Ref } from 'vue';
import { runShortcut, type Shortcuts } from '../../ui/keys';
import type { Aside, Review } from './review';

function asideKeys(review: Review, aside: Aside): Shortcuts {
  const { about } = aside;
  const shared = {
    Escape: () => review.closeAside(),
    b: about && (() => review.walkReason(about)),
    c: about && (() => review.compare(about)),
  };
  if (aside.kind === 'comparison') {
    const ArrowLeft = (): void => review.compare(aside.about, 'played');
    const ArrowRight = (): void => review.compare(aside.about, 'better');
    return { ...shared, ArrowLeft, ArrowRight };
  }
  const { walk } = aside;
  return {
    ...shared,
    ArrowLeft: () => walk.back(),
    '[': () => walk.back(),
    ArrowRight: () => walk.forward(),
    ']': () => walk.forward(),
    Home: () => walk.goToStep(0),
    End: () => walk.goToStep(walk.sideLine.steps.length),
  };
}

const gameKeys = (review: Review): Shortcuts => ({
  ...review.cursor.steps,
  n: () => review.visit(review.nextMark),
  p: () => review.visit(review.previousMark),
  m: () => review.visit(review.nextComment),
  a: () => review.cursor.toggleAutoplay(),
  b: () => review.walkBetterLine(),
  c: () => review.reason && review.compare(review.reason),
});

/** The keys drive whatever the board shows. During practice they leave the game where it is. */
export function useReviewKeys(review: Review, isOnGame: Ref<boolean>): void {
  useEventListener('keydown', (event) => {
    if (review.aside) runShortcut(event, asideKeys(review, review.aside));
    else if (isOnGame.value) runShortcut(event, gameKeys(review));
  });
}
