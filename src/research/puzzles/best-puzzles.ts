// Finds puzzles with no announced goal. The method proposes a line, and the judge of reviews must find no better one
// within sight, and must mark each hasty answer and each line of less sight.
import { Decision, scoreOf } from '../../analysis/decision';
import { Fork } from '../../analysis/fork';
import { markIn } from '../../analysis/mark';
import { holdsTrap } from '../../analysis/traps';
import { A_POINT, isMarked } from '../../analysis/verdict';
import { sum } from '../../base/numbers';
import { adviserFor } from '../../engine/adviser';
import type { ThemeId } from '../../lessons/puzzles/themes';
import { countOf } from '../../method/count';
import { DEFAULT_SIGHT, methodFor, type Sight } from '../../method/method';
import { Player, stopsIn } from '../../method/plan';
import { type BareStep, type SightLine, sightLineOf, stepsWithinSight, withinSight } from '../../method/steps';
import { endKey, isPlayable, movesToNewCard, quickTurns } from '../../rules/line';
import { type Move, sameMove } from '../../rules/move';
import { openRunMoves } from '../../rules/open-run-moves';
import { movesIn, preview, previewAll } from '../../rules/play';
import { emptyColumns, type Position } from '../../rules/position';
import { offSuitJoinsOf } from '../../rules/run';
import { shapeOf } from '../../rules/search';
import { blind, knownTableOf } from '../../rules/view';
import type { Find } from './mined';

/** The sight that a puzzle needs, or `plain` where its answer is one move that turns a card. */
export const GRADES = ['plain', 1, 2, 3, 4] as const;
export type Grade = (typeof GRADES)[number];

/** A solution has at most so many steps, run moves besides those of its longest step, and single moves. */
const [MOST_STEPS, MOST_OTHER_RUN_MOVES, MOST_MOVES] = [5, 6, 28];
/** A plain turn's count is this far above that of another turn, so that a player can see why it is better. */
const COUNT_LEAD = 3;
/** A solution's lead in win chance over each hasty answer: a little more than earns a mark. */
const CLEAR_LEAD = 0.03;
/** As much as a sure turn. */
const PROMISING_GAIN = 10;

type Answer = readonly Move[];

/** Every single move or run move that turns a card, and the bare deal. Moves to different gaps are one answer. */
export function hastyAnswers(position: Position): Answer[] {
  const carries = openRunMoves(position).flatMap(({ moves, result }) => (result.fresh ? [moves] : []));
  const upToNewCard = (moves: Answer): Answer =>
    moves.slice(0, 1 + moves.findIndex((_, at) => previewAll(position, moves.slice(0, at + 1)).fresh));
  const lines = [...carries.map(upToNewCard), ...movesToNewCard(position).map((move) => [move])].filter(
    (moves) => moves.length > 0 && isPlayable({ start: position, moves }),
  );
  const endOf = (line: Answer): string => `${line.at(-1)?.kind} ${shapeOf(previewAll(position, line).position)}`;
  return [...new Map(lines.map((line) => [endOf(line), line])).values()];
}

const runMovesIn = ({ steps }: SightLine): number => sum(steps.map(({ runMoveCount }) => runMoveCount));
const planAt = (position: Position, sight: Sight): BareStep[] =>
  new Player(sight, methodFor(position.rules)).plan(position);

/** The network's view of a line, which costs less than a look of the method's. */
const roughly = (position: Position, line: Answer): number =>
  scoreOf(adviserFor('quick').after(knownTableOf(position), line));

/** A line of the method's, and the answers that it must beat. */
interface Proposal {
  readonly line: SightLine;
  readonly sight: Sight;
  readonly wrong: readonly Answer[];
}

/** However far the method sees, it only turns a card. Another turn is there, and leaves a lower count. */
function plainTurnAt(position: Position): Proposal | undefined {
  const countAfter = (move: Move): number => countOf(preview(position, move).position);
  const [best, ...others] = quickTurns(position).sort((a, b) => countAfter(b) - countAfter(a));
  const worst = others.at(-1);
  if (!worst || countAfter(best) - countAfter(worst) < COUNT_LEAD) return undefined;
  if (roughly(position, [best]) - roughly(position, [worst]) < CLEAR_LEAD) return undefined;
  const steps = planAt(position, 4);
  const [first, ...rest] = movesIn(steps);
  const isPlain = first && sameMove(first, best) && rest.length === 0;
  return isPlain ? { line: sightLineOf(position, steps), sight: 1, wrong: [[worst]] } : undefined;
}

/** The method's line in its fewest steps, if it is short, turns a card, and cannot be found with less sight. */
function solutionOf(start: Position, moves: Answer, sight: Sight): SightLine | undefined {
  const line = withinSight({ start, moves }, sight);
  if (line?.steps.at(-1)?.kind !== 'turn' || line.steps.length > MOST_STEPS) return undefined;
  if (runMovesIn(line) < 2 || runMovesIn(line) > sight + MOST_OTHER_RUN_MOVES) return undefined;
  return sight > 1 && stepsWithinSight(line, (sight - 1) as Sight) ? undefined : line;
}

/** The method's line, if it gains clearly on its line at the sight below, and on each plain turn. */
function stepAt(position: Position, sight: Sight): Proposal | undefined {
  const plain = movesToNewCard(position).map((move) => [move]);
  const steps = plain.length > 0 ? planAt(position, sight) : [];
  const moves = movesIn(steps);
  if (moves.length < 2 || moves.length > MOST_MOVES || steps.at(-1)?.kind !== 'turn') return undefined;
  const shorter = sight > 1 ? movesIn(planAt(position, (sight - 1) as Sight)) : [];
  if (endKey({ start: position, moves }) === endKey({ start: position, moves: shorter })) return undefined;
  const score = roughly(position, moves);
  const isClose = (line: Answer): boolean => line.length > 0 && score - roughly(position, line) < CLEAR_LEAD;
  const line = [shorter, ...plain].some(isClose) ? undefined : solutionOf(position, moves, sight);
  return line && { line, sight, wrong: [...hastyAnswers(position), ...(shorter.length > 0 ? [shorter] : [])] };
}

function isConfirmed({ line: { start, moves }, sight, wrong }: Proposal): boolean {
  const decision = new Decision(adviserFor('quick'), start);
  const score = scoreOf(decision.worthOf(moves));
  const bestAt = (each: number): number => new Fork(decision, [], each as Sight).offers(true).at(0)?.score ?? 0;
  if (wrong.some((line) => score - scoreOf(decision.worthOf(line)) < CLEAR_LEAD)) return false;
  if (holdsTrap(decision, moves, 0) || (sight > 1 && !isMarked(score - bestAt(sight - 1)))) return false;
  // A review also looks at the tables along the line.
  if ([sight, DEFAULT_SIGHT].some((each) => markIn(decision, moves, decision.worthOf(moves), { sight: each })))
    return false;
  // The reason for a wrong try names the best line within sight, so that must be the solution. A review, which looks at
  // the usual sight, must not find fault with it either.
  const isBestAt = (each: Sight): boolean => bestAt(each) - score <= A_POINT;
  return scoreOf(decision.opening) - score <= A_POINT || (isBestAt(sight) && isBestAt(DEFAULT_SIGHT));
}

/** Each plain turn puts a card on another suit, and leaves more such joins than the solution does. */
function offersTrap({ start, moves }: SightLine): boolean {
  const mixedAfter = (line: Answer): number => offSuitJoinsOf(previewAll(start, line).position).length;
  const plain = quickTurns(start).map((move) => mixedAfter([move]));
  return plain.length > 0 && Math.min(...plain) > Math.max(mixedAfter([]), mixedAfter(moves));
}

/** By the mistake that the table invites. */
function themeOf(line: SightLine): ThemeId {
  const { start, steps } = line;
  if (offersTrap(line)) return 'mixed-run-trap';
  if (hastyAnswers(start).every(([{ kind }]) => kind === 'deal')) return 'the-deal';
  if (steps.length === 1) return 'which-column-to-open';
  return emptyColumns(start).length > 0 ? 'turn-or-keep-the-gap' : 'the-safe-step';
}

/** Sight counts most. The other run moves, and the choices on the table, fill the range between two sights. */
function gradedDifficulty({ line, sight }: Proposal): number {
  const choices = Math.log2(openRunMoves(line.start).length);
  return 10 * Math.round(62 + 24 * sight + 4 * (runMovesIn(line) - sight) + 3 * choices);
}

/** The puzzle on this table, if it has one of this grade. */
export function bestPuzzleAt(table: Position, grade: Grade): Find | undefined {
  const position = blind(table);
  const proposal = grade === 'plain' ? plainTurnAt(position) : stepAt(position, grade);
  if (!proposal || !isConfirmed(proposal)) return undefined;
  const { line, sight } = proposal;
  const difficulty = gradedDifficulty(proposal);
  return { theme: themeOf(line), goal: 'best', line: line.moves, sight, runMoves: runMovesIn(line), difficulty };
}

/** The table on which a player of this sight has no safe step left. */
export function afterSafeSteps(start: Position, sight: Sight): Position {
  const steps = new Player(sight, methodFor(start.rules)).walk(start);
  return previewAll(start, movesIn(steps.filter(({ kind }) => kind === 'safe'))).position;
}

/** Whether a step of four run moves wins much here, and no shorter one does. It costs far less than a plan. */
export function promisesLongStep(position: Position): boolean {
  // With a gap, a look is ten times as dear.
  if (emptyColumns(position).length > 0) return false;
  let bestTurn = -Infinity;
  for (const sight of [1, 2, 3, 4] as const) {
    const [here, ...tables] = new Player(sight, methodFor(position.rules)).look(position);
    const winsMuch = tables.some(({ turns, points }) => points - (turns ? bestTurn : here.points) >= PROMISING_GAIN);
    if (winsMuch && sight > 1) return sight === 4;
    bestTurn = Math.max(...stopsIn(tables).map(({ points }) => points));
  }
  return false;
}

/** In a game that is all but won or lost, no answer is far ahead of another. */
export const isInDoubt = (position: Position, line: Answer): boolean =>
  Math.abs(roughly(blind(position), line) - 0.5) < 0.5 - 3 * CLEAR_LEAD;
