// How a line of several steps starts. Nobody learns twenty moves, but anybody can learn the habit that finds the first.
import { emptiesColumn, type KeyStep, OPENING_STEPS } from '../analysis/reasons/key-step';
import type { Reason } from '../analysis/reasons/reason';
import { makesJoin } from '../rules/effect';
import { stepsIn } from '../rules/line';
import { movesIn } from '../rules/play';
import { gapsWon } from '../rules/steps/gain';
import type { AimedMoves } from '../rules/steps/step';
import { aimPhrase, howPhrase } from './steps';

const FEW_MOVES = 3;

/** A step's moves if they are few and can be played at once, and otherwise its place in the line. */
const pointedTo = ({ runMoves }: AimedMoves, at: number): string =>
  at === 0 && movesIn(runMoves).length <= FEW_MOVES ? howPhrase(runMoves) : `step ${at + 1}`;

export function keyStepText(keyStep: KeyStep): string {
  const { step, at } = keyStep;
  if (keyStep.kind === 'empties')
    return `The way in is to ${aimPhrase(step.aim)} (${pointedTo(step, at)}), which gives a gap to work with.`;
  const join = aimPhrase({ kind: 'join', joins: [keyStep.join] });
  const keepsGap = gapsWon(step.runMoves) >= 0 ? ', and you would have it back' : '';
  return `Your gap had more work in it: it could ${join} (${pointedTo(step, at)})${keepsGap}.`;
}

/** What to look for next time. */
export function keyStepHabit({ kind, step }: KeyStep, { played, better }: Reason): string {
  const beforeStopping = `before you ${played.deals > 0 ? 'deal' : 'turn a card'}`;
  if (kind === 'empties') return `So ${beforeStopping}, look for a column to empty: one gap often starts a chain.`;
  if (gapsWon(step.runMoves) < 0) {
    return played.gapsAfter.length > better.gapsAfter.length
      ? 'A gap is there to be used: when one move into it sorts this much, it is well spent.'
      : 'Sorting needs the gap, so make such joins first, and fill it for good last.';
  }
  return `A gap that you get back costs nothing, so ${beforeStopping}, look again for a join that it could make.`;
}

/** The first gain of the better line that the player's line does not make. */
export function firstGainText({ played, better }: Reason): string | undefined {
  const steps = stepsIn(better);
  const isMissed = ({ aim }: AimedMoves): boolean => {
    if (aim.kind === 'join') return !aim.joins.some((join) => makesJoin(played, join));
    return aim.kind === 'empty' && !emptiesColumn(played);
  };
  const at = steps.slice(0, OPENING_STEPS).findIndex(isMissed);
  return at < 0 ? undefined : `The way in is to ${aimPhrase(steps[at].aim)} (${pointedTo(steps[at], at)}).`;
}

/** A set is dug out piece by piece, so its key step wins the gap to do it with. */
export function setKeyStep({ played, better }: Reason): string {
  if (better.gapsBefore.length > 0 || emptiesColumn(played)) return 'Use the gap to dig the pieces out, one by one.';
  const emptying = stepsIn(better).find(({ aim }) => aim.kind === 'empty');
  if (!emptying) return 'Dig the pieces out, one by one.';
  return `The way in is to ${aimPhrase(emptying.aim)}, and dig the pieces out through that gap.`;
}

/** What to make of a very long line. */
export function hardToSee({ better, idea, short }: Reason): string {
  const tooLong = `At ${better.moves.length} moves the whole line was hard to see`;
  if (short?.gain.name === 'sets') return `${tooLong}, but a shorter one collects a set in ${short.line.moves.length}.`;
  // Where the lesson is to wait, how the long line starts has nothing to do with it.
  return idea === 'put-it-off' ? `${tooLong}.` : `${tooLong}, so learn how it starts.`;
}
