import { annotatedLog } from '../export/annotated-log';
import { habitsOf } from '../analysis/habits';
import { analysisPage } from '../export/offline-page';
import type { Analysis } from '../analysis/types';
import { endOf, type GameNode } from '../game/tree';
import { readLog } from '../formats/read';
import { shortestLine } from '../rules/reach';
import { blind } from '../rules/view';
import { type Answer, judgeAnswer } from './answer';
import { type Hindsight, hindsightOf } from './hindsight';
import { analyserOf, type Hint, hintAt, type Level, type Solved, solvePosition } from './replies';

export type { Habits } from '../analysis/habits';
export type { Answer, Hindsight };

/** Hears of progress, and answers whether to go on. */
type Listener<T> = (soFar: T) => boolean | Promise<boolean>;

const REPORT_MS = 300;
const TABLES_TRIED = 3000;

const lastOf = (log: string): GameNode => endOf(readLog(log).root);

/** What the app asks of its workers. Logs go in, and plain data comes out. */
export const tasks = {
  hint: (log: string, level: Level): Hint => hintAt(lastOf(log), level),
  answer: (log: string, fromPly: number): Answer => judgeAnswer(lastOf(log), fromPly),
  solve: (log: string, seconds: number): Solved => solvePosition(lastOf(log).position, seconds),
  annotated: (log: string, analysis: Analysis): string => annotatedLog(readLog(log), analysis),
  page: (log: string, analysis: Analysis): string => analysisPage(readLog(log), analysis),
  habits: habitsOf,

  /** Can a move still show a card or collect a set? `no` is proved; `unlikely` means that only the engine found none. */
  canGoOn(log: string): 'yes' | 'no' | 'unlikely' {
    const node = lastOf(log);
    if (hintAt(node, 'quick').plan.length > 0) return 'yes';
    const line = shortestLine(
      blind(node.position),
      ({ fresh, shown, sets }) => fresh || shown.length + sets.length > 0,
      TABLES_TRIED,
    );
    return line === 'none' ? 'no' : line === 'unknown' ? 'unlikely' : 'yes';
  },

  /** Resolves with all that was judged when it finished or was told to stop. */
  async analyse(log: string, level: Level, listen: Listener<Analysis>): Promise<Analysis> {
    const analyser = analyserOf(readLog(log), level);
    for (let due = 0; analyser.step();) {
      if (performance.now() < due) continue;
      if (!(await listen(analyser.result()))) break;
      // A report copies every move so far, so a very long game reports less often.
      due = performance.now() + Math.max(REPORT_MS, analyser.done / 5);
    }
    return analyser.result();
  },

  async hindsight(log: string, seconds: number, listen: Listener<number>): Promise<Hindsight | undefined> {
    const search = hindsightOf(readLog(log), seconds);
    for (let step = search.next(); ; step = search.next()) {
      if (step.done) return step.value;
      if (!(await listen(step.value))) return undefined;
    }
  },
};
