// An analysis in three parts that can run on different workers: list the stretches, judge one, and put them together.
import type { Analyser } from '../analysis/line-analysis';
import type { JudgedStretch } from '../analysis/judged-stretch';
import type { Analysis } from '../analysis/types';
import { readLog } from '../formats/read';
import type { Game } from '../game/tree';
import type { Sight } from '../method/method';
import { analyserOf, type Level } from './replies';

export interface AnalysisRequest {
  readonly log: string;
  readonly level: Level;
  readonly sight: Sight;
}

export interface StretchRequest extends AnalysisRequest {
  readonly index: number;
}

let inHand: (AnalysisRequest & { game: Game; analyser: Analyser }) | undefined;

/** A worker is asked about one game many times, and reads its log once. */
function opened({ log, level, sight }: AnalysisRequest): { game: Game; analyser: Analyser } {
  if (inHand?.log !== log || inHand.level !== level || inHand.sight !== sight) {
    const game = readLog(log);
    inHand = { log, level, sight, game, analyser: analyserOf(game, level, sight) };
  }
  return inHand;
}

/** A stretch with the same key is judged the same, in any game that has the same moves as far as `lastPly`. */
export interface StretchKey {
  readonly key: string;
  readonly lastPly: number;
}

export function stretchKeys(request: AnalysisRequest): StretchKey[] {
  const { analyser } = opened(request);
  return analyser.stretches.map(({ start, nodes }, index) => ({
    key: analyser.keyOf(index),
    lastPly: (nodes.at(-1) ?? start).ply,
  }));
}

export function judgedStretch(request: StretchRequest): JudgedStretch {
  return opened(request).analyser.judge(request.index);
}

/** The analysis of as much of the game as these stretches cover, from its start. */
export function assembledAnalysis(request: AnalysisRequest, stretches: readonly JudgedStretch[]): Analysis {
  const analyser = analyserOf(opened(request).game, request.level, request.sight);
  for (const stretch of stretches) analyser.add(stretch);
  return analyser.result();
}
