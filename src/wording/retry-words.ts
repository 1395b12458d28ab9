import { isMarked } from '../analysis/verdict';
import { lossPoints, pointsText } from './loss-words';

/** What a second go at a mistake gives up, beside the line that was played in the game. */
export function retryText(loss: number, playedLoss = 0, isRepeat = false): string {
  const points = pointsText(lossPoints(loss));
  if (isRepeat) return 'That ends on the same table as your line in the game.';
  if (isMarked(playedLoss - loss)) return `Better than your move in the game, but it still gives up ${points}.`;
  return isMarked(loss) ? `That gives up ${points}.` : 'That is no better than your line in the game.';
}
