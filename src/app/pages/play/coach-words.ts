// What the coach says of a move that it has stopped. The table on screen is the one before that move.
import type { Step } from '../../../analysis/types';
import type { Coaching, StepLeft } from '../../../api/coaching';
import { counted } from '../../../base/english';
import { lossPoints, pointsText } from '../../../wording/loss-words';
import type { Marks } from '../../board/marks';

export interface Warning {
  readonly title: string;
  readonly text: string;
  readonly marks?: Marks;
  /** The ply that "Take it back" returns to. Undefined if the move has been made. */
  readonly backTo?: number;
  /** The line whose first step the player is to find. */
  readonly steps?: readonly Step[];
  readonly link?: { readonly label: string; readonly to: string };
}

export const PRAISE = 'Good: you found every safe step.';

export const strandingWarning = (ply: number): Warning => ({
  title: 'The stock would be stranded',
  text: 'Taking this set leaves too few cards to fill the columns, so the stock could never be dealt.',
  backTo: ply,
  link: { label: 'Read the lesson', to: '/learn/when-to-take-a-set' },
});

function titleOf({ first, last }: StepLeft): string {
  if (first === 'collect') return 'You can collect a set';
  if (first === 'turn') return 'You can still turn a card';
  return last === 'deal' ? 'There is one more step before the deal' : 'There is one more safe step';
}

export const stepWarning = (left: StepLeft, ply: number): Warning => ({
  title: titleOf(left),
  text: 'Look again.',
  backTo: ply,
  steps: left.steps,
});

/** For a judgement that came after the card had shown. */
export const lateWarning = ({ steps }: StepLeft): Warning => ({
  title: 'Before that move, you had one more step',
  text: `${steps[0].text}.`,
});

/** `undos` single moves stand between the table on screen and the one before the trap. */
export function trapWarning(
  { join, cards, cost }: NonNullable<Coaching['trap']>,
  backTo: number,
  undos: number,
): Warning {
  const earlier = undos > 0 ? ` Taking it back undoes ${counted(undos, 'move')}.` : '';
  return {
    title: 'A mixed-run trap',
    text: `${join} mixes suits for nothing, and costs ${pointsText(lossPoints(cost))} of win chance.${earlier}`,
    marks: { lit: cards },
    backTo,
    link: { label: 'Read the lesson', to: '/learn/mixed-run-trap' },
  };
}
