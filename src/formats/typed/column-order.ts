// Which way a typed column runs: from its deepest card, as in a log, or from its exposed one.
import { rankOf } from '../../rules/card';
import { type Cell, holdsCards, isHidden } from './cells';
import { END, pattern, START } from './vocabulary';

/** "Top to bottom" is `unclear`: the top of a pile is its exposed card, but the top of the screen is its deepest. */
export type StatedOrder = 'exposed' | 'deepest' | 'unclear';

const EXPOSED =
  '(?:top(?:[- ]?most)?|uppermost|exposed|uncovered|playable|move?able|front|outer(?:most)?|newest|last dealt|(?:free|open|visible)(?= card\\b)|(?:I|you) can (?:move|play))';
const DEEPEST = '(?:deepest|buried|innermost|oldest|base)';
const FIRST = '(?:first|left[- ]?most|(?:on|at|to) the (?:left|start))';
const LAST = '(?:last|right[- ]?most|(?:on|at|to) the (?:right|end))';
/** The words that may join a card to its place, as in "the first card of each line is the one on top". */
const LINK =
  '(?: (?:cards?|ones?|is|are|comes?|goes|always|listed|written|shown|given|the|on|(?:of|in)(?: the| each| every)? \\w+)){0,6}';
const FROM = '(?:from|(?:start|begin)\\w* (?:with|at)) (?:the )?(?:one )?';
const TO = `(?: cards?)?(?:[- ](?:down|up)|(?:[- ]to[- ]| ?(?:-*>|→) ?)(?:the )?(?:${EXPOSED}|${DEEPEST}|bottom|back|hidden))`;

const placed = (card: string, place: string): string =>
  `${card}${LINK}[ :=-]{1,3}${place}|${place}${LINK}(?: is| are| ?[:=])${LINK} ${card}`;
const comesFirst = (card: string, other: string): string => `${placed(card, FIRST)}|${placed(other, LAST)}`;
const startsAt = (card: string): string => `${FROM}${card}|${card}${TO}`;

/** "Should I move the top card first?" says nothing of the order, nor does "from the top card of column 2". */
const NO_STATEMENT = '(?<!\\b(?:not|move|play|take|turn|put)\\w{0,3} (?:the |my |that )?)';
const STATEMENTS = Object.entries({
  exposed: `${comesFirst(EXPOSED, DEEPEST)}|${startsAt(`(?:top card|(?!top\\b)${EXPOSED})`)}`,
  deepest: `${comesFirst(DEEPEST, EXPOSED)}|${startsAt(DEEPEST)}`,
  unclear: `${placed('(?:bottom|face[- ]?up)', `(?:${FIRST}|${LAST})`)}|${startsAt('(?:top|bottom)')}|reversed|reverse order|in reverse|backwards`,
}).map(
  ([order, source]) =>
    [
      order as StatedOrder,
      pattern(`${START}${NO_STATEMENT}(?:${source})${END}(?! is\\b| (?:of|in) \\w+ \\d)`),
    ] as const,
);

export const orderStatedIn = (text: string): StatedOrder | undefined =>
  STATEMENTS.find(([, expression]) => expression.test(text.replace(/[\s*_]+/g, ' ')))?.[0];

function rankOfCell(cell: Cell): number[] {
  if (cell.kind === 'card') return [rankOf(cell.card)];
  if (cell.kind === 'rank') return [cell.rank];
  return cell.kind === 'number' ? [cell.value] : [];
}

/** Players build downwards, so runs that climb were written backwards. From -1, all falling, to 1, all climbing. */
function climbOf(piles: readonly Cell[][]): number {
  const steps = piles
    .map((pile) => pile.flatMap(rankOfCell))
    .flatMap((ranks) => ranks.slice(1).map((rank, index) => rank - ranks[index]));
  const climb = steps.filter((step) => step === 1).length - steps.filter((step) => step === -1).length;
  // A few pairs of cards prove little.
  return climb / Math.max(steps.length, 12);
}

/** Cards that lie as they were dealt seldom climb as much as this. */
const PLAIN_CLIMB = 0.25;

/** The order of these columns, with a warning where the text does not settle it. */
export function orderOf(
  columns: readonly (readonly Cell[])[],
  stated: StatedOrder | undefined,
): { isExposedFirst: boolean; doubt?: string } {
  const piles = columns.map((cells) => cells.filter(holdsCards)).filter((pile) => pile.length > 0);
  const hidesFirst = piles.some(([first]) => isHidden(first));
  if (!hidesFirst && piles.some((pile) => pile.at(-1)?.kind === 'marks')) {
    const doubt = 'The hidden cards come last in each column, so its first card was read as the exposed one.';
    return { isExposedFirst: true, doubt: stated ? undefined : doubt };
  }
  const marksFirst = piles.some(([first]) => first.kind === 'marks');
  if (marksFirst && stated !== 'exposed') return { isExposedFirst: false };

  const climb = climbOf(piles);
  const isOpen = stated === 'unclear' || marksFirst;
  const countsLast = !hidesFirst && piles.some((pile) => pile.at(-1)?.kind === 'count');
  const isExposedFirst = isOpen ? climb > 0 || (climb === 0 && countsLast) : stated === 'exposed';
  // Words about the order may have been misunderstood, so less is needed to doubt them.
  const runsDisagree = isExposedFirst ? climb <= -PLAIN_CLIMB / 2 : climb >= PLAIN_CLIMB;
  if (!isOpen && !runsDisagree) return { isExposedFirst };
  const [read, other] = isExposedFirst ? ['first', 'last'] : ['last', 'first'];
  const cause = isOpen ? 'The order of the cards can be taken in two ways' : 'Most runs here go upwards';
  const doubt = `${cause}. The ${read} card of each column was read as the exposed one: if it is not, head the table "Exposed card ${other}".`;
  return { isExposedFirst, doubt };
}
