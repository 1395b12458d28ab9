// How a line of several steps starts. Nobody learns twenty moves, but anybody can learn the habit that finds the first.
import type { Reason, WayIn } from '../analysis/reasons/reason';
import { cutIntoSteps } from '../rules/steps/cut';
import { gapsWon } from '../rules/steps/gain';
import type { AimedMoves } from '../rules/steps/step';
import { aimPhrase, howPhrase } from './steps';

const FEW_RUN_MOVES = 2;

/** A step's moves if they are few and can be played at once, and otherwise its place in the line. */
const pointedTo = ({ runMoves }: AimedMoves, at: number): string =>
  at === 0 && runMoves.length <= FEW_RUN_MOVES ? howPhrase(runMoves) : `step ${at + 1}`;

export function wayInText(wayIn: WayIn): string {
  const { step, at } = wayIn;
  if (wayIn.kind === 'empties')
    return `The way in is to ${aimPhrase(step.aim)} (${pointedTo(step, at)}), which gives a gap to work with.`;
  const join = aimPhrase({ kind: 'join', joins: [wayIn.join] });
  const keepsGap = gapsWon(step.runMoves) >= 0 ? ', and you would have it back' : '';
  return `Your gap had more work in it: it could ${join} (${pointedTo(step, at)})${keepsGap}.`;
}

/** What to look for next time. */
export function wayInHabit({ kind }: WayIn, { played }: Reason): string {
  const beforeStopping = `before you ${played.deals > 0 ? 'deal' : 'turn a card'}`;
  if (kind === 'empties') return `So ${beforeStopping}, look for a column to empty: one gap often starts a chain.`;
  return `A gap that you get back costs nothing, so ${beforeStopping}, look again for a join that it could make.`;
}

/** A line that needs no gap to get going. */
export function firstStepText({ start, better }: Reason): string {
  const [first] = cutIntoSteps(start, better.moves);
  return `The way in is to ${aimPhrase(first.aim)} (${pointedTo(first, 0)}).`;
}

/** A set is dug out piece by piece, so the way in is the gap to do it with. */
export function setWayIn({ start, better }: Reason): string {
  if (better.gapsBefore.length > 0) return 'Use the gap to dig out the pieces and join them one by one.';
  const steps = cutIntoSteps(start, better.moves);
  const at = steps.findIndex(({ aim }) => aim.kind === 'empty');
  if (at < 0) return 'Dig out the pieces, and join them one by one.';
  const emptying = `${aimPhrase(steps[at].aim)} (${pointedTo(steps[at], at)})`;
  return `The way in is to ${emptying}, and use the gap to bring the pieces together.`;
}

export const hardToSee = ({ better }: Reason): string =>
  `At ${better.moves.length} moves the whole line was hard to see, so learn how it starts.`;
