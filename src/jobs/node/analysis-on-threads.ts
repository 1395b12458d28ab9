import type { JudgedStretch } from '../../analysis/judged-stretch';
import type { Analysis } from '../../analysis/types';
import { analyserOf } from '../../api/replies';
import { type AnalysisRequest, judgedStretch, type StretchRequest } from '../../api/stretches';
import { range } from '../../base/numbers';
import type { Game } from '../../game/tree';
import { bareLog, isWorthSharing } from '../shared-analysis';
import { spread } from '../spread';
import type { Threads } from './threads';

/** The same analysis as on one thread. `progress` hears how many moves are judged. */
export async function analyseOn(
  threads: Threads,
  game: Game,
  { level, sight }: Omit<AnalysisRequest, 'log'>,
  progress: (done: number, total: number) => void,
): Promise<Analysis> {
  const analyser = analyserOf(game, level, sight);
  const log = bareLog(game);
  if (isWorthSharing(log)) {
    const stretches: JudgedStretch[] = [];
    let done = 0;
    const onResult = (stretch: JudgedStretch, { index }: StretchRequest): void => {
      stretches[index] = stretch;
      done += stretch.moves.length;
      progress(done, analyser.total);
    };
    // The last stretches are the slowest, with few cards left to turn, and must not be left to run alone at the end.
    const lastFirst = range(0, analyser.stretches.length).reverse();
    const requests = lastFirst.map((index) => ({ log, level, sight, index }));
    await spread(threads.poolFor(judgedStretch), requests, { onResult });
    for (const stretch of stretches) analyser.add(stretch);
  }
  while (analyser.step()) progress(analyser.done, analyser.total);
  progress(analyser.total, analyser.total);
  return analyser.result();
}
