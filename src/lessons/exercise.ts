import { endOf, type GameNode, lineAfter, lineTo } from '../game/tree';
import { UNKNOWN } from '../rules/card';
import { type Move, sameMove } from '../rules/move';
import { coveredPieces, isWon, mapCovered, tableKey } from '../rules/position';
import { shortestLine } from '../rules/reach';
import { moveLabel } from '../wording/speech';
import { capitalised, counted } from '../base/english';
import type { LessonBoard } from './board';
import { type Goal, lackOf } from './goal';

/** The engine's view of a line that ends at a node: whether it is as good as its own plan, and if not, why. */
export type Judge = (node: GameNode) => Promise<{ sound: boolean; why: string }>;

export interface Outcome {
  readonly state: 'solved' | 'failed' | 'open';
  readonly message: string;
}

const TABLES_TRIED = 1500;

const movesTo = (node: GameNode): Move[] => lineTo(node).map(({ action }) => action as Move);

/** The author's own words for this very line, if it is one of the board's variations. */
function answerTo(board: LessonBoard, node: GameNode): string | undefined {
  let [at, isVariation]: [GameNode | undefined, boolean] = [board.game.root, false];
  for (const move of movesTo(node)) {
    const index: number = at?.children.findIndex(({ action }) => action && sameMove(action, move)) ?? -1;
    isVariation ||= index > 0;
    at = at?.children[index];
  }
  return isVariation && at?.comments.length ? at.comments.join(' ') : undefined;
}

/** A way on from here, found with the board's hidden cards in view: an exercise is judged on its own deal. */
function wayOn(board: LessonBoard, goal: Goal, node: GameNode): ReturnType<typeof shortestLine> {
  const solution = [board.game.root, ...lineAfter(board.game.root)];
  const onTrack = solution.findIndex(({ position }) => tableKey(position) === tableKey(node.position));
  if (onTrack >= 0) return movesTo(endOf(board.game.root)).slice(onTrack);
  if (goal.best) return 'unknown';
  const open = mapCovered(node.position, (piece) => ({ ...piece, seen: piece.card !== UNKNOWN }));
  const found = shortestLine(open, ({ position }) => !lackOf(goal, position), TABLES_TRIED);
  return found === 'none' && coveredPieces(open).some(({ seen }) => !seen) ? 'unknown' : found;
}

/** How the reader's line, which ends at `node` and holds no undo, stands against the goal. */
export async function outcomeOf(board: LessonBoard, goal: Goal, node: GameNode, judge: Judge): Promise<Outcome> {
  const answer = answerTo(board, node);
  const lack = lackOf(goal, node.position);
  const solved: Outcome = { state: 'solved', message: '' };
  const failed = (why: string): Outcome => ({ state: 'failed', message: answer ?? why });
  if (goal.best && (node.fresh || isWon(node.position))) {
    if (lack) return failed(`${capitalised(lack)}.`);
    if (tableKey(node.position) === tableKey(endOf(board.game.root).position)) return solved;
    const { sound, why } = await judge(node);
    return sound ? solved : failed(why);
  }
  if (!goal.best && !lack) return solved;
  const why = lack ?? 'no new card has shown';
  if (board.mostMoves !== undefined && node.ply >= board.mostMoves)
    return failed(`That was the last of ${counted(board.mostMoves, 'move')}, and ${why}.`);
  if (wayOn(board, goal, node) === 'none')
    return failed(`${capitalised(why)}, and the goal cannot be reached from here.`);
  return { state: 'open', message: answer ?? (node.fresh ? `Not yet: ${why}.` : '') };
}

export interface HintStep {
  readonly text: string;
  readonly lit?: readonly number[];
  readonly arrow?: Move;
}

/** The author's hints, then where to look, then the move. */
export function hintsAt(board: LessonBoard, goal: Goal, node: GameNode): HintStep[] {
  const way = wayOn(board, goal, node);
  const written = board.hints.map((text) => ({ text }));
  if (!Array.isArray(way) || way.length === 0) return [...written, { text: 'Start again from the opening position.' }];
  const [move] = way;
  const lit = move.kind === 'shift' ? node.position.columns[move.from].up.slice(-move.count).map(({ id }) => id) : [];
  const look = move.kind === 'shift' ? `Look at column ${move.from + 1}.` : 'No card needs to move first.';
  return [
    ...written,
    { text: look, lit },
    { text: `${capitalised(moveLabel(node.position, move))}.`, lit, arrow: move },
  ];
}
