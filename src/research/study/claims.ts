// The claims that the study tests. Each sets one habit against another, in the games that the advice is given for.
import type { TestedPoint } from '../../lessons/measurements';
import type { VariantId } from '../../rules/variant';
import type { HabitName } from './test-habits';

export interface Claim extends Omit<TestedPoint, 'findings'> {
  readonly keeping: HabitName;
  readonly against: HabitName;
  /** The first is the game that the advice is about. */
  readonly variants: readonly VariantId[];
}

const BLACK_WIDOW = ['black-widow', 'spider'] as const;
const SPIDERETTE = ['spiderette', 'spider'] as const;

export const CLAIMS: readonly Claim[] = [
  {
    point: 'B1',
    subject: 'leaving needless mixed runs unmade',
    method:
      'Against the advice, the player adds one move before a new card shows, when it can: one that makes a longer mixed run, of five cards or more. It breaks no suit join to do so.',
    keeping: 'usual',
    against: 'builds-mixed-runs',
    variants: BLACK_WIDOW,
  },
  {
    point: 'B2',
    subject: 'sorting suits from the first move',
    method:
      'Against the advice, the player turns the same cards, but until two rows have been dealt it moves no card from the wrong suit to its own unless it must.',
    keeping: 'usual',
    against: 'sorts-late',
    variants: BLACK_WIDOW,
  },
  {
    point: 'B3',
    subject: 'putting a turn before a neat move',
    method:
      'Against the advice, when a move that turns a card and a suit join that turns nothing want the same home, the player makes the suit join first. It may then think again.',
    keeping: 'usual',
    against: 'likes-neatness',
    variants: BLACK_WIDOW,
  },
  {
    point: 'B4',
    subject: 'clearing a column just before a deal',
    method:
      'Against the advice, once the player has decided to deal, it does not trouble to empty a column that it would only have to fill again. It still uses any gap that it has.',
    keeping: 'usual',
    against: 'never-clears-to-deal',
    variants: BLACK_WIDOW,
  },
  {
    point: 'B5',
    subject: 'gathering a long suit before a deal',
    method:
      'Against the advice, once the player has decided to deal, it tidies as usual, but does not join pieces of a suit into a new longest run of eight cards or more. It still takes a set.',
    keeping: 'usual',
    against: 'leaves-suits-apart',
    variants: BLACK_WIDOW,
  },
  {
    point: 'S1',
    subject: 'favouring the long columns over the short ones',
    method:
      'When several turns would leave the same number of gaps and suit joins, one side takes the column that hides most cards, and the other the column that hides fewest.',
    keeping: 'opens-long-columns',
    against: 'opens-short-columns',
    variants: SPIDERETTE,
  },
  {
    point: 'S2',
    subject: 'choosing the home of the same suit',
    method:
      'Against the advice, when the move that turns a card has two homes, the player takes the one of the other suit. It may mend the join afterwards, if the new card allows.',
    keeping: 'usual',
    against: 'ignores-suit',
    variants: SPIDERETTE,
  },
  {
    point: 'S3',
    subject: 'tidying before each deal',
    method:
      'Against the advice, once the player has decided to deal, it does no more than fill its gaps as well as it can. Between deals it tidies as usual.',
    keeping: 'usual',
    against: 'deals-at-once',
    variants: SPIDERETTE,
  },
  {
    point: 'S4',
    subject: 'emptying a column early',
    method:
      'Against the advice, until two rows have been dealt, the player does not empty a column while it can turn a card without doing so.',
    keeping: 'usual',
    against: 'empties-late',
    variants: SPIDERETTE,
  },
  {
    point: 'S5',
    subject: 'looking by undo',
    method:
      'With undo, the player looks at each card that it could turn next, and keeps the best. It looks one card deep, and never takes back a deal. Without undo it chooses blind.',
    keeping: 'looks-by-undo',
    against: 'usual',
    variants: SPIDERETTE,
  },
  {
    point: 'sight',
    subject: 'seeing lines of more than four run moves',
    method:
      'The short-sighted player judges tables just as well, but takes the best plan of four run moves or fewer whenever there is one.',
    keeping: 'usual',
    against: 'short-sighted',
    variants: ['spider'],
  },
];
