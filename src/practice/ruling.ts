// The two ways to judge a try: by a goal that the rules check, and by the analysis.
import type { Answer } from '../api/answer';
import { capitalised, counted } from '../base/english';
import { readLine } from '../formats/read-line';
import { type GameNode, movesOf } from '../game/tree';
import { endKey } from '../rules/line';
import { type Move, moveText } from '../rules/move';
import { movesIn } from '../rules/play';
import { lossPoints, pointsText } from '../wording/loss-words';
import { moveLabel } from '../wording/speech';
import { endsTry } from './goal';
import { lackAfter } from './lack';
import { type Analyse, OPEN, type Question, type Ruling, solutionOf, tryTo } from './question';
import { turningPoint, wayOn } from './way-on';

const solved = (question: Question, end: GameNode): Ruling => ({
  state: 'solved',
  message: question.praiseFor?.(end) ?? '',
});

/** Why a try can no longer reach the goal, if it cannot. */
function whyOver(question: Question, end: GameNode, lack: string | undefined): string | undefined {
  const { goal, from, mostMoves } = question;
  if (endsTry(goal, end)) return lack && `A new card has shown, and ${lack}.`;
  const left = (mostMoves ?? Infinity) - (end.ply - from.ply);
  if (mostMoves && left <= 0)
    return `That was the last of ${counted(mostMoves, 'move')}, and ${lack ?? 'no new card has shown'}.`;
  if (!lack || goal.best || wayOn(question, end) !== 'none') return undefined;
  const limit = mostMoves ? ` in the ${counted(left, 'move')} left` : '';
  return `${capitalised(lack)}, and the goal cannot be reached from here${limit}.`;
}

/** A move is named only if it is sure to be the one that spoiled the try: the goal was in reach before it, and not after. */
function whereItWentWrong(question: Question, end: GameNode): string {
  const node = question.goal.best ? undefined : turningPoint(question, end);
  if (!node?.parent || !node.action || (node !== end && wayOn(question, node) !== 'none')) return '';
  const { parent, action } = node;
  const played = action.kind === 'deal' ? 'dealt' : `played ${moveLabel(parent.position, action)}`;
  return ` It could still be done before you ${played}.`;
}

/** Under `best` it can only fail a try, since meeting the conditions is not enough. */
function ruleByGoal(question: Question, end: GameNode): Ruling {
  const { goal, tellsProgress } = question;
  const lack = lackAfter(goal, end);
  if (!goal.best && !lack) return solved(question, end);
  const wasSolved = !goal.best && tryTo(question, end).some((node) => !lackAfter(goal, node));
  if (wasSolved) return { state: 'open', message: `You had it, but now ${lack}.` };

  const remark = question.remarkOn?.(end);
  const why = whyOver(question, end, lack);
  if (why) return { state: 'failed', message: remark ?? why + whereItWentWrong(question, end) };
  const progress = lack && (tellsProgress || end.fresh) ? `So far, ${lack}.` : '';
  return { state: 'open', message: remark ?? progress };
}

const nudgeFor = ({ avoidable, nudge = '' }: Answer): string =>
  avoidable > 0 ? `${nudge} That gives up ${pointsText(lossPoints(avoidable))}.` : nudge;

/** For a try that has reached the end of its plan. */
async function ruleByAnalysis(question: Question, end: GameNode, analyse: Analyse): Promise<Ruling> {
  const { from, solution, sight, played } = question;
  const keyOf = (moves: readonly Move[]): string => endKey({ start: from.position, moves });
  const key = keyOf(movesOf(tryTo(question, end)));
  // The solution may itself fall short of the engine's best. It is the answer that is shown, so it must pass.
  if (solution.length > 0 && key === keyOf(solution)) return solved(question, end);

  const answer = await analyse(end, from.ply, { sight, solution });
  const failed = (message: string): Ruling => ({ state: 'failed', message, answer });
  if (played && key === keyOf(played)) return failed('That ends on the same table as the line played in the game.');
  const remark = question.remarkOn?.(end);
  const { why } = answer;
  if (!why) return { state: 'solved', message: 'That is another good line.', answer };
  // A second go is still to be solved, so its reason does not name the better moves. Nor does any other reason name
  // moves that lead away from the solution that is shown.
  if (played) return failed(nudgeFor(answer));
  const mended = [
    ...movesOf(tryTo(question, end))
      .slice(0, why.from - from.ply)
      .map(moveText),
    ...movesIn(why.steps),
  ];
  const agrees = solution.length === 0 || keyOf(readLine(from.position, mended)) === keyOf(solution);
  return failed(remark ?? (agrees ? why.text : nudgeFor(answer)));
}

/** A try that has gone wrong for good may never reach a new card, so it can be warned on the way. */
async function warnByAnalysis(question: Question, end: GameNode, analyse: Analyse): Promise<Ruling> {
  const { from, solution, sight } = question;
  if (solutionOf(question).placeOf(end)) return OPEN;
  const answer = await analyse(end, from.ply, { sight, solution });
  return { state: 'open', message: nudgeFor(answer), answer };
}

/** How a try stands, which has at least one move, holds no undo, and ends at this node. */
export async function ruleOn(question: Question, end: GameNode, analyse: Analyse): Promise<Ruling> {
  const { goal, tellsProgress } = question;
  const byGoal = ruleByGoal(question, end);
  if (!goal.best || byGoal.state === 'failed') return byGoal;
  if (endsTry(goal, end)) return ruleByAnalysis(question, end, analyse);
  return tellsProgress ? warnByAnalysis(question, end, analyse) : byGoal;
}
