import type { Analyser } from '../analysis/analyse';
import type { JudgedStretch } from '../analysis/stretch';
import type { Analysis } from '../analysis/types';
import { analyserOf, type Level } from '../api/replies';
import { endOf, type Game } from '../game/tree';
import { readLog } from '../formats/read';
import { writeLogTo } from '../formats/write';
import { type Crew, spread } from './spread';

/** A few stretches take most of the time, so more threads would cost memory and gain little. */
export const MOST_ANALYSTS = 4;
/** Each thread holds its own copy of the game, so a log of more characters than this is not shared out. */
const LONGEST_SHARED = 20_000;

/** What a worker needs to judge one stretch. */
export interface StretchRequest {
  readonly log: string;
  readonly level: Level;
  readonly index: number;
}

let inHand: { log: string; level: Level; analyser: Analyser } | undefined;

/** A thread is asked for many stretches of one game, and reads its log once. */
export function judgedStretch({ log, level, index }: StretchRequest): JudgedStretch {
  if (inHand?.log !== log || inHand.level !== level) inHand = { log, level, analyser: analyserOf(readLog(log), level) };
  return inHand.analyser.judge(index);
}

/** The same analysis as on one thread. `progress` hears how many moves are judged. */
export async function analyseOn(
  crew: Crew<StretchRequest, JudgedStretch>,
  game: Game,
  level: Level,
  progress: (done: number, total: number) => void,
): Promise<Analysis> {
  const analyser = analyserOf(game, level);
  const log = writeLogTo(game, endOf(game.root));
  if (log.length <= LONGEST_SHARED) {
    // The last stretches are the slowest, with few cards left to turn, and must not be left to run alone at the end.
    const inputs = analyser.stretches.map((_, index) => ({ log, level, index })).reverse();
    let done = 0;
    const hear = ({ moves }: JudgedStretch): void => progress((done += moves.length), analyser.total);
    for (const stretch of (await spread(crew, inputs, { onResult: hear })).reverse()) analyser.add(stretch);
  }
  while (analyser.step()) progress(analyser.done, analyser.total);
  progress(analyser.total, analyser.total);
  return analyser.result();
}
