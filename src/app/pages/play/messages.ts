// What the table says under the cards, and the buttons that answer it. Only one thing is said at a time.
import { legalShifts } from '../../../rules/legal';
import type { Marks } from '../../board/marks';
import type { Cursor } from '../../game/cursor';
import type { Walk } from '../../practice/walk';
import type { Coach } from './coach';
import type { Warning } from './coach-words';
import type { Hints, ShownHint } from './hints';
import type { Outlook } from './outlook';

/** A button, or a link to a page. The first answer is the one recommended. */
export type Reply = { readonly label: string } & ({ readonly run: () => void } | { readonly to: string });

export interface Message {
  readonly tone: 'plain' | 'good' | 'warning';
  readonly title: string;
  readonly text: string;
  /** A quieter line after the text. */
  readonly footnote?: string;
  readonly link?: Warning['link'];
  /** Its steps are listed. */
  readonly plan?: Walk;
  readonly marks?: Marks;
  readonly replies: readonly Reply[];
}

const FINISH_MS = 140;

export function coachMessage(
  { title, text, marks, link, backTo, steps }: Warning,
  coach: Coach,
  hints: Hints,
): Message {
  function askWhere(): void {
    coach.takeBack();
    if (steps) void hints.climb(title, steps);
  }
  const first = steps ? { label: 'Which column?', run: askWhere } : { label: 'Take it back', run: coach.takeBack };
  const replies = backTo === undefined ? [] : [first, { label: 'Play my move', run: coach.playOn }];
  return { tone: 'warning', title, text, marks, link, replies };
}

export function hintMessage({ title, text, footnote, marks, more, walk, isPlan }: ShownHint, hints: Hints): Message {
  const hasLaterSteps = isPlan && walk && walk.current < walk.steps.length - 1;
  const replies = [
    ...(walk ? [{ label: 'Play this step', run: () => walk.playOn('restOfStep') }] : []),
    ...(hasLaterSteps ? [{ label: 'Play it all', run: () => walk.playOn('rest') }] : []),
    ...(more ? [{ label: more, run: hints.press }] : []),
  ];
  return { tone: 'plain', title, text, footnote, marks, plan: isPlan ? walk : undefined, replies };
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
