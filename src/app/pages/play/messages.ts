// What the table says under the cards, and the buttons that answer it. Only one thing is said at a time.
import { counted } from '../../../base/english';
import { legalShifts } from '../../../rules/legal';
import type { Step } from '../../../rules/steps/step';
import type { Marks } from '../../board/marks';
import type { Cursor } from '../../game/cursor';
import type { Walk } from '../../practice/walk';
import type { Coach } from './coach';
import type { Hints, ShownHint } from './hints';
import type { Outlook } from './outlook';
import type { Warning } from './coach-words';

/** A button, or a link to a page. The first answer is the one recommended. */
export type Reply = { readonly label: string } & ({ readonly run: () => void } | { readonly to: string });

export interface Message {
  readonly tone: 'plain' | 'good' | 'warning';
  readonly title: string;
  readonly text: string;
  /** A quieter line after the text. */
  readonly footnote?: string;
  readonly lesson?: string;
  /** What the first reply does, said beside it. */
  readonly undoes?: string;
  /** Its steps are listed. */
  readonly plan?: Walk;
  readonly marks?: Marks;
  readonly replies: readonly Reply[];
}

const FINISH_MS = 140;

export function coachMessage(warning: Warning, coach: Coach, hints: Hints): Message {
  const { title, text, cost, marks, lesson, better } = warning;
  const held = coach.heldTable.value ? 'The move is on hold. ' : '';
  const undoes = `${held}Taking it back undoes ${counted(coach.toUndo.value, 'move')}.`;
  function showBetter(steps: readonly Step[]): void {
    coach.takeBack();
    hints.showLine('A better line', steps);
  }
  const replies = [
    { label: 'Take it back', run: coach.takeBack },
    ...(better ? [{ label: 'Show better', run: () => showBetter(better) }] : []),
    { label: 'Play on', run: coach.playOn },
  ];
  return { tone: 'warning', title, text, footnote: cost, undoes, marks, lesson, replies };
}

export function hintMessage({ title, text, marks, walk, hasMore }: ShownHint): Message {
  if (!walk) return { tone: 'plain', title, text, marks, replies: [] };
  const hasLaterSteps = walk.current < walk.steps.length - 1;
  const replies = [
    ...(hasLaterSteps ? [{ label: 'Play this step', run: () => walk.playOn('restOfStep') }] : []),
    { label: hasLaterSteps ? 'Play it all' : 'Play it', run: () => walk.playOn('rest') },
  ];
  return { tone: 'plain', title, text, marks, plan: hasMore ? undefined : walk, replies };
}

export function outlookMessage(outlook: Outlook, cursor: Cursor, review: string, restart: () => void): Message {
  if (outlook.kind === 'certain') {
    const run = (): void => cursor.playMoves(outlook.line, cursor.node, FINISH_MS);
    const text = 'Every card has been seen, and the solver has found a way to clear the table.';
    return { tone: 'good', title: 'The win is certain', text, replies: [{ label: 'Auto-finish', run }] };
  }
  const hasMoves = legalShifts(cursor.node.position).length > 0;
  const left = hasMoves ? 'The moves that are left only go round in a circle.' : 'No move is left.';
  if (outlook.kind === 'only-deal')
    return { tone: 'plain', title: 'Time to deal', text: left, marks: { deal: 'better' }, replies: [] };
  const isProved = outlook.kind === 'lost';
  return {
    tone: 'warning',
    title: isProved ? 'This game is lost' : 'This game looks lost',
    text: isProved
      ? `${left} You cannot show another card or collect a set.`
      : 'The engine finds no way to show another card or collect a set.',
    replies: [
      { label: 'See why', to: `${review}&tab=report` },
      { label: 'Restart', run: restart },
    ],
  };
}
