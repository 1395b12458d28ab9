import { analyseGame } from '../../../src/api/replies';
import { weakGame } from '../../../src/research/weak-players';

/** A weak player's game with at least two mistakes, whichever networks are shipped, and its analysis. */
export function markedGame() {
  for (let deal = 1; ; deal++) {
    const game = weakGame('beginner', 'spiderette', String(deal));
    const analysis = analyseGame(game, 'quick');
    const { mistake, blunder } = analysis.report.counts;
    if (mistake + blunder >= 2) return { game, analysis };
  }
}
