// Every fault of a lesson or a log. The command and the page that shows a teacher's folder both report from here.
import { attempt, SpinneretError } from '../base/error';
import type { Reading } from '../formats/reading';
import { writeLog } from '../formats/write';
import { tagValue } from '../game/tags';
import { titleOf } from '../game/title';
import { endOf, type Game, lineAfter, movesOf } from '../game/tree';
import { endsTry } from '../practice/goal';
import type { Analyse } from '../practice/question';
import { readBoard } from './board';
import { boardFaults } from './board-faults';
import { claimsOf } from './comment-claims';
import { wrongTriesOf } from './exercise';
import { exerciseFault, meetsConditions, passingTryText } from './exercise-faults';
import { lessonFault } from './lesson-fault';
import { slipFor } from './slip';
import type { Lesson, LessonLink } from './lesson-types';

/** The app's pages, as a lesson may link to them. */
const PAGES = ['', 'learn', 'train', 'review', 'editor', 'follow', 'lab', 'play', 'library', 'progress'];

/** A fault, or a warning about something that works but is probably not what was meant. It is plain data. */
export interface ContentFault {
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
  readonly isWarning?: boolean;
}

export interface FileFinding extends ContentFault {
  readonly path: string;
}

export const findingOf = ({ message, line, column }: SpinneretError): ContentFault => ({ message, line, column });

/** What links may lead to. */
export interface Catalogue {
  /** Each lesson's headings. */
  readonly lessons: ReadonlyMap<string, readonly string[]>;
  readonly replays: ReadonlySet<string>;
}

function pageExists(address: string, { lessons, replays }: Catalogue): boolean {
  const [, page, item] = address.split('?')[0].split('/');
  if (!item) return PAGES.includes(page);
  if (page === 'learn') return lessons.has(item);
  // A puzzle's page is named by the puzzle's id.
  return page === 'review' ? replays.has(item) : page === 'train';
}

/** What a link should lead to, if that is not there. */
function missingTarget({ kind, name, heading }: LessonLink, catalogue: Catalogue): string | undefined {
  if (kind === 'page') return pageExists(name, catalogue) ? undefined : 'page';
  if (kind === 'replay') return catalogue.replays.has(name) ? undefined : 'replay';
  const headings = catalogue.lessons.get(name);
  if (!headings) return 'lesson';
  return heading && !headings.includes(heading) ? 'heading' : undefined;
}

const byLine = (a: SpinneretError, b: SpinneretError): number => (a.line ?? 0) - (b.line ?? 0);

/** Every fault in a lesson that can be found without the engine, in the order of its lines. */
export function problemsOf(lesson: Lesson, catalogue: Catalogue): SpinneretError[] {
  const deadLinks = lesson.links.flatMap((link) => {
    const missing = missingTarget(link, catalogue);
    return missing ? [lessonFault(`The link "${link.href}" leads to no ${missing}`, link.line)] : [];
  });
  return [...lesson.problems, ...deadLinks].sort(byLine);
}

/** The solutions to `best` goals that the engine does not accept, and the wrong tries that it does. */
export async function unsoundSolutions({ boards }: Lesson, analyse: Analyse): Promise<ContentFault[]> {
  const faults: ContentFault[] = [];
  for (const { board, line } of boards) {
    if (!board.goal?.best || exerciseFault(board)) continue;
    const { sight, game } = board;
    const { why } = await analyse(endOf(game.root), 0, { sight });
    if (why) faults.push({ line, message: `The solution is not the best plan. ${why.text}` });
    const solution = movesOf(lineAfter(game.root));
    for (const end of wrongTriesOf(board)) {
      const passes =
        endsTry(board.goal, end) && meetsConditions(board, end) && (await analyse(end, 0, { sight, solution })).sound;
      if (passes) faults.push({ line, message: passingTryText(end) });
    }
  }
  return faults;
}

/** The faults of a log that is meant as a puzzle, each led by its name. Any other log has none. */
function puzzleFaults(game: Game): ContentFault[] {
  const isPuzzle = game.tags.some(({ name }) => name.toLowerCase() === 'goal' || slipFor(name, ['Goal']));
  if (!isPuzzle) return [];
  const board = attempt(() => readBoard(writeLog(game)));
  const faults = board instanceof SpinneretError ? [board] : boardFaults(board);
  return faults.map(({ message }) => ({ message: `${tagValue(game.tags, 'Id') ?? titleOf(game)}: ${message}` }));
}

/** A game with an `Annotator` is a commentary. Prose can be misread, so what seems false in it is only a warning. */
function doubtfulClaims(game: Game): string[] {
  const untrue = tagValue(game.tags, 'Annotator') ? claimsOf(game).filter(({ isTrue }) => !isTrue) : [];
  return untrue.map(({ ply, words }) => `The board does not bear out "${words}" in the comment on move ${ply}.`);
}

/** All that is wrong or doubtful in one game of a file. */
export const findingsInLog = ({ game, error, warnings }: Reading): ContentFault[] => [
  ...(error ? [findingOf(error)] : puzzleFaults(game)),
  ...[...warnings, ...(error ? [] : doubtfulClaims(game))].map((message) => ({ message, isWarning: true })),
];

export const warningsOf = ({ boards }: Lesson): ContentFault[] =>
  boards.flatMap(({ board, line }) => board.warnings.map((message) => ({ line, message, isWarning: true })));
