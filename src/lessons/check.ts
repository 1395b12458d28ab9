import { endOf, lineAfter } from '../game/tree';
import { SpinneretError } from '../base/error';
import { isWon } from '../rules/position';
import { counted } from '../base/english';
import type { LessonBoard } from './board';
import { lackOf } from './goal';
import type { Lesson, LessonLink } from './types';

/** The app's pages, as a lesson may link to them. */
export const PAGES = ['/', '/learn', '/drill', '/review', '/editor', '/lab', '/play', '/library'];

export interface Catalogue {
  /** Each lesson's headings. */
  readonly lessons: ReadonlyMap<string, readonly string[]>;
  readonly replays: ReadonlySet<string>;
}

/** Why an exercise's own solution does not pass, if it does not. */
export function exerciseFault({ goal, game, mostMoves }: LessonBoard): string | undefined {
  if (!goal) return undefined;
  const line = lineAfter(game.root);
  const end = endOf(game.root);
  if (line.some(({ action }) => action?.kind === 'undo')) return 'A solution cannot hold an undo';
  if (mostMoves !== undefined && line.length > mostMoves)
    return `The solution takes ${line.length} moves, but Moves allows ${counted(mostMoves, 'move')}`;
  if (goal.best && line.findIndex((node) => node.fresh || isWon(node.position)) !== line.length - 1) {
    return 'The solution to a "best" goal must end with its first new card';
  }
  if (!goal.best && !lackOf(goal, game.root.position)) return 'The goal is met before any move';
  const lack = lackOf(goal, end.position);
  return lack && `The solution does not reach the goal: ${lack}`;
}

function linkFault({ kind, name, heading, href }: LessonLink, { lessons, replays }: Catalogue): string | undefined {
  const fault = (what: string): string => `The link "${href}" leads to no ${what}`;
  if (kind === 'replay') return replays.has(name) ? undefined : fault('replay');
  if (kind === 'lesson')
    return !lessons.has(name)
      ? fault('lesson')
      : heading && !lessons.get(name)?.includes(heading)
        ? fault('heading')
        : undefined;
  const [, page, item] = name.split('?')[0].split('/');
  const exists = item
    ? (page === 'learn' && lessons.has(item)) || (page === 'review' && replays.has(item))
    : PAGES.includes(`/${page}`);
  return exists ? undefined : fault('page');
}

/** Every fault in a lesson that can be found without the engine, in the order of its lines. */
export function problemsOf(lesson: Lesson, catalogue: Catalogue): SpinneretError[] {
  const faults = [
    ...lesson.boards.map(({ board, line }) => ({ line, fault: exerciseFault(board) })),
    ...lesson.links.map((link) => ({ line: link.line, fault: linkFault(link, catalogue) })),
  ].flatMap(({ line, fault }) => (fault ? [new SpinneretError('bad-lesson', fault, { line, column: 1 })] : []));
  return [...lesson.problems, ...faults].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
