// Names the idea behind a reason: the habit that would have found the better line. One count can stand for several.
import type { CountName } from '../../rules/counts';
import type { Line } from '../../rules/line';
import { isStranded } from '../../rules/position';
import { type Comparison, isPremature } from './compare';
import type { KeyStep } from './key-step';

export type Idea =
  | 'turn-a-card'
  | 'turn-before-the-deal'
  | 'make-a-gap'
  | 'keep-the-gap'
  | 'fill-the-gap'
  | 'see-the-set'
  | 'sort-suits'
  | 'sort-with-the-gap'
  | 'tidy-before-the-deal'
  | 'keep-ranks-showing'
  | 'keep-sure-turns'
  | 'put-it-off'
  | 'work-towards-a-gap'
  | 'open-short-columns'
  | 'put-cards-in-order'
  | 'grow-one-suit'
  | 'mixed-run-trap'
  | 'leave-cards-to-deal-on'
  | 'unexplained';

/** The player's line and a better one, from one table with its unseen cards wiped. */
export interface ComparedLines extends Comparison {
  readonly played: Line;
  readonly better: Line;
  /** The better line uses a gap and gets it back. */
  readonly borrowsGap: boolean;
  readonly keyStep?: KeyStep;
}

const MUCH_OF_THE_LOSS = 0.4;

const unlessDealing =
  (idea: Idea, dealing: Idea = 'tidy-before-the-deal') =>
  ({ played }: ComparedLines): Idea =>
    played.deals > 0 ? dealing : idea;

function sortingIdea({ played, borrowsGap }: ComparedLines): Idea {
  const gapWouldSort = played.gapsBefore.length > 0 && borrowsGap;
  if (gapWouldSort && played.gapsAfter.length < played.gapsBefore.length) return 'sort-with-the-gap';
  if (played.deals > 0) return 'tidy-before-the-deal';
  return gapWouldSort ? 'sort-with-the-gap' : 'sort-suits';
}

/** The column that the better line leaves easy to empty may be a gap that both lines fill. */
function nextGapIdea({ played, advantages: [{ only }] }: ComparedLines): Idea {
  const filled = played.gapsBefore.filter((gap) => !played.gapsAfter.includes(gap));
  const fillsToDeal = played.deals > 0 && filled.length > 0;
  return fillsToDeal || only.better.columns.some((column) => filled.includes(column))
    ? 'fill-the-gap'
    : 'work-towards-a-gap';
}

const IDEAS: Record<CountName, (lines: ComparedLines) => Idea> = {
  turns: unlessDealing('turn-a-card', 'turn-before-the-deal'),
  'hidden-cards': unlessDealing('turn-a-card', 'turn-before-the-deal'),
  gaps: ({ better }) => (better.gapsAfter.length > better.gapsBefore.length ? 'make-a-gap' : 'keep-the-gap'),
  sets: () => 'see-the-set',
  'suit-joins': sortingIdea,
  'off-suit-joins': sortingIdea,
  'ranks-showing': () => 'keep-ranks-showing',
  'next-card': () => 'keep-ranks-showing',
  'sure-turns': () => 'keep-sure-turns',
  'clear-columns': nextGapIdea,
  'ready-columns': nextGapIdea,
  'last-hidden': () => 'open-short-columns',
  'cards-under': () => 'open-short-columns',
  breaks: unlessDealing('put-cards-in-order'),
  'longest-suit': () => 'grow-one-suit',
};

/** A player sets out to get these. The other counts come as what a gap, well used, leaves behind. */
export const isAimInItself = (name: CountName): boolean =>
  ['sets', 'turns', 'hidden-cards', 'gaps', 'sure-turns'].includes(name);

const KEY_STEP_IDEAS: Record<KeyStep['kind'], Idea> = { empties: 'make-a-gap', sorts: 'sort-with-the-gap' };

/** A trap is the idea only where its join is much of the loss. Elsewhere it is a note beside the reason. */
function isDownToTrap({ count, advantages }: ComparedLines, trapShare: number | undefined): boolean {
  if (trapShare === undefined) return false;
  return trapShare >= MUCH_OF_THE_LOSS || count === 'differs' || advantages[0].name === 'suit-joins';
}

/** Where the blamed move is a mixed-run trap, `trapShare` is how much of its loss a line without the join wins back. */
export function ideaOf(lines: ComparedLines, trapShare?: number): Idea {
  if (isStranded(lines.played.end) && !isStranded(lines.played.start)) return 'leave-cards-to-deal-on';
  if (isDownToTrap(lines, trapShare)) return 'mixed-run-trap';
  if (isPremature(lines)) return 'put-it-off';
  if (lines.count === 'differs') return 'unexplained';
  if (lines.keyStep && !isAimInItself(lines.advantages[0].name)) return KEY_STEP_IDEAS[lines.keyStep.kind];
  return IDEAS[lines.advantages[0].name](lines);
}
