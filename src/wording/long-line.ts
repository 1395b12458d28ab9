// A very long line in words. Nobody learns twenty moves, so this gives the way in and the habit that would have found it.
import { makesJoin } from '../analysis/reasons/line-to-learn';
import type { LineFacts, Reason } from '../analysis/reasons/reason';
import type { Position } from '../rules/position';
import type { PlayedRunMove } from '../rules/run-moves';
import { cutIntoSteps } from '../rules/steps/cut';
import { gapsWon } from '../rules/steps/gain';
import type { AimedMoves } from '../rules/steps/step';
import { aimPhrase, howPhrase } from './steps';

/** A column that is emptied within so many steps is the way into the line. */
const OPENING_STEPS = 3;
/** A line that uses a gap this often is built on it. */
const OFTEN = 2;
const FEW_RUN_MOVES = 2;

const empties = ({ aim }: AimedMoves): boolean => aim.kind === 'empty';
const usesGap = ({ transfers, parkings }: PlayedRunMove): boolean =>
  transfers.some(({ onto }) => !onto) || parkings.some(({ on }) => !on);
const hasGapToUse = (start: Position, { gapsBefore, moves }: LineFacts): boolean =>
  gapsBefore.length > 0 || cutIntoSteps(start, moves).some(empties);

/** A step as something to do: with its moves if they are few and start the line, and otherwise with its place. */
function pointedTo(step: AimedMoves, steps: readonly AimedMoves[]): string {
  const where =
    step === steps[0] && step.runMoves.length <= FEW_RUN_MOVES
      ? howPhrase(step.runMoves)
      : `step ${steps.indexOf(step) + 1}`;
  return `${aimPhrase(step.aim)} (${where})`;
}

/** The first join that a gap makes in the better line, and that the player's line has not made. */
function joinMissed(steps: readonly AimedMoves[], played: LineFacts): string | undefined {
  for (const [index, { aim, runMoves }] of steps.entries()) {
    if (aim.kind !== 'join' || !runMoves.some(usesGap)) continue;
    const join = aim.joins.find((each) => !makesJoin(played, each));
    if (!join) continue;
    const keepsGap = gapsWon(runMoves) >= 0 ? ', and gives the gap back' : '';
    return `step ${index + 1} uses it to ${aimPhrase({ kind: 'join', joins: [join] })}${keepsGap}`;
  }
  return undefined;
}

export interface LongLineWords {
  /** How the line starts. */
  readonly wayIn: string;
  /** What to look for next time, where the line is built on a gap. */
  readonly habit?: string;
}

export function longLineWords({ start, played, better }: Reason): LongLineWords {
  const steps = cutIntoSteps(start, better.moves);
  const isBuiltOnGap = steps.flatMap(({ runMoves }) => runMoves).filter(usesGap).length >= OFTEN;
  const beforeStopping = `before you ${played.deals > 0 ? 'deal' : 'turn a card'}`;
  const missed = isBuiltOnGap && hasGapToUse(start, played) ? joinMissed(steps, played) : undefined;
  if (missed)
    return {
      wayIn: `Your gap had more work in it: ${missed}.`,
      habit: `A gap that you get back costs nothing, so ${beforeStopping}, look again for a join that it could make.`,
    };
  const emptying = steps.slice(0, OPENING_STEPS).find(empties);
  const wayIn = `The way in is to ${pointedTo(emptying ?? steps[0], steps)}`;
  if (!emptying || !isBuiltOnGap || hasGapToUse(start, played)) return { wayIn: `${wayIn}.` };
  return {
    wayIn: `${wayIn}, which gives a gap to work with.`,
    habit: `So ${beforeStopping}, look for a column to empty: one gap often starts a chain.`,
  };
}

/** A set is dug out piece by piece, so the way in is the gap to do it with. */
export function setWayIn({ start, better }: Reason): string {
  if (better.gapsBefore.length > 0) return 'Use the gap to dig out the pieces and join them one by one.';
  const steps = cutIntoSteps(start, better.moves);
  const emptying = steps.find(empties);
  if (!emptying) return 'Dig out the pieces, and join them one by one.';
  return `The way in is to ${pointedTo(emptying, steps)}, and use the gap to bring the pieces together.`;
}

export const hardToSee = ({ better }: Reason): string =>
  `At ${better.moves.length} moves the whole line was hard to see, so learn how it starts.`;
