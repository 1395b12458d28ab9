import type { Shortcuts } from '../../ui/keys';
import type { Overlay, Review } from './review';

function overlayKeys(review: Review, overlay: Overlay): Shortcuts {
  const { about } = overlay;
  const shared = {
    Escape: () => review.closeOverlay(),
    b: about && (() => review.walkReason(about)),
    c: about && (() => review.compare(about)),
  };
  if (overlay.kind === 'walk') return { ...shared, ...overlay.walk.shortcuts };
  const ArrowLeft = (): void => review.compare(overlay.about, 'played');
  const ArrowRight = (): void => review.compare(overlay.about, 'better');
  return { ...shared, ArrowLeft, ArrowRight };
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

/** The keys drive whatever the board shows. */
export const reviewKeys = (review: Review): Shortcuts =>
  review.overlay ? overlayKeys(review, review.overlay) : gameKeys(review);
