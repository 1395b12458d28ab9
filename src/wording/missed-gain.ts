// The faults in which the player missed something that every lesson prizes: a set, a turn, a gap or suit joins.
import type { Cost, OpenMove } from '../analysis/cost';
import type { Reason } from '../analysis/reason';
import { counted, listed } from '../base/english';
import { SUIT_NAMES } from '../rules/card';
import { columnsLabel } from '../rules/column-label';
import type { MovesFrom } from '../rules/line';
import { tablesOf } from '../rules/play';
import { emptyColumns, isEmpty, locate } from '../rules/position';
import { joinsOf } from '../rules/run';
import { parksInGap, type PlayedRunMove, runMovesOf, transfersIn } from '../rules/run-moves';
import { gapsWon } from '../rules/steps/gain';
import { joinLabel, pieceLabel, piecesLabel } from './speech';

export interface Fault {
  /** Fullest first. The last names no good move, so it can serve as a nudge. */
  readonly clauses: readonly string[];
  /** Words that lead into the better line. */
  readonly link?: string;
  /** The player's move can follow the better line. */
  readonly isFirst?: boolean;
  /** What is still possible after the better line. */
  readonly sequel?: string;
}

const MOST_NAMED = 2;
const MOST_PIECES = 4;

export const moved = ({ cards, onto }: OpenMove): string =>
  `${piecesLabel(cards)} ${onto ? `onto ${pieceLabel(onto)}` : 'into a gap'}`;
export const canFollow = (move?: OpenMove): string | undefined => move && `${moved(move)} can still follow`;

export const isEverEmpty = (line: MovesFrom, column: number): boolean =>
  tablesOf(line).some(({ columns }) => isEmpty(columns[column]));

/** The marked move's own part in a loss, as a list of one clause or none. */
function blamed({ harm, marked: { transfers } }: Reason, loss: string): string[] {
  if (!harm || transfers.length !== 1) return [];
  const [move] = transfers;
  if (harm.kind === 'fills-gap') return [`${piecesLabel(move.cards)} takes up a gap that you needed, and ${loss}`];
  if (harm.kind === 'covers') return [`${moved(move)} blocks ${pieceLabel(harm.card)}, and ${loss}`];
  if (harm.kind === 'too-soon') return [`${moved(move)} comes too soon, and ${loss}`];
  if (harm.kind === 'needless') return [`${moved(move)} was not needed, and ${loss}`];
  if (harm.kind !== 'takes') return [];
  const other = harm.wantedBy.card === move.cards[0].card ? 'the other ' : '';
  return [`${moved(move)} takes the home that ${other}${pieceLabel(harm.wantedBy)} needed, and ${loss}`];
}

/** A gain that the player could have had beside what they got. */
export function missed({ played, better, line }: Reason, gain: string): string {
  const [suit] = better.sets;
  if (played.deals > 0) return `Before dealing you could have had ${gain}`;
  if (suit && played.sets.includes(suit)) return `There was a way to this set that also gives ${gain}`;
  if (suit) return `Collecting the ${SUIT_NAMES[suit]} instead also gives ${gain}`;
  if (played.sets.length > 0) return `The set could wait for ${gain}`;
  if (played.turns.length === 0 || better.turns.length === 0) return `You could have had ${gain}`;
  if (better.turns.join() !== played.turns.join())
    return `${line.steps.length > 1 ? `Turning ${columnsLabel(better.turns)} instead` : 'Another turn'} also gives ${gain}`;
  return `There was a way to turn ${columnsLabel(better.turns)} that also gives ${gain}`;
}

/** What opens the way for a line of several steps, to follow a comma. */
function meansOf({ line: { start, steps }, played }: Reason): string {
  const runMoves = steps.flatMap((step) => step.runMoves);
  const usesGap = (each: PlayedRunMove): boolean => parksInGap(each) || gapsWon([each]) < 0;
  const emptiedBy = ({ before, after }: PlayedRunMove): number[] =>
    emptyColumns(after).filter((column) => ![start, before].some(({ columns }) => isEmpty(columns[column])));
  const isUsed = (column: number, later: readonly PlayedRunMove[]): boolean =>
    later.some(({ moves }) => moves.some((move) => move.kind === 'shift' && move.to === column));
  const opener = runMoves.find((each, at) => emptiedBy(each).some((column) => isUsed(column, runMoves.slice(at + 1))));
  if (opener) {
    const columns = emptiedBy(opener);
    return isEverEmpty(played, columns[0])
      ? `by making more use of the gap that you made in ${columnsLabel(columns)}`
      : `by emptying ${columnsLabel(columns)} and working through that gap`;
  }
  if (runMoves.some(usesGap)) return 'by working through the gap';
  const [{ cards, onto }] = transfersIn(runMoves).slice(-1);
  const isTwinJoin = joinsOf(start).some(
    ({ parent, child }) => parent.card === onto?.card && child.card === cards[0].card,
  );
  return isTwinJoin ? `in ${steps.length} steps` : `by getting ${moved({ cards: cards.slice(0, 1), onto })}`;
}

export const lost = (reason: Reason, gain: string): string[] => [
  ...blamed(reason, `you miss ${gain}`),
  missed(reason, gain),
];

export function setFault(reason: Reason, { suit, pieces }: Extract<Cost, { kind: 'set' }>): Fault {
  const { start, steps } = reason.line;
  const placed = pieces.map(
    (cards) => `${piecesLabel(cards)} in column ${(locate(start, cards[0].id)?.column ?? 0) + 1}`,
  );
  const could = `All 13 ${SUIT_NAMES[suit]} were showing, and you could have collected them`;
  const fuller = pieces.length <= MOST_PIECES ? [`${listed(placed)} make a set`] : [];
  return { clauses: [...fuller, ...(steps.length > 1 ? [`${could}, ${meansOf(reason)}`] : []), could] };
}

export function turnFault(reason: Reason, { columns, easy }: Extract<Cost, { kind: 'turn' }>): Fault {
  const { played, line } = reason;
  const turn = `a turn in ${columnsLabel(columns)}`;
  if (played.deals === 0) return { clauses: lost(reason, turn) };
  const tooSoon = 'It was too soon to deal';
  if (line.steps.length === 1) return { clauses: [...blamed(reason, 'you deal with no card turned'), tooSoon] };
  if (easy)
    return {
      clauses: [`You dealt, but ${moved(easy)} turns a card`, tooSoon],
      link: 'better still,',
      sequel: `you turn ${columnsLabel(columns)}`,
    };
  const could = `Before dealing you could have turned ${columnsLabel(columns)}`;
  return {
    clauses: [
      ...blamed(reason, `you deal instead of turning ${columnsLabel(columns)}`),
      `${could}, ${meansOf(reason)}`,
      could,
    ],
  };
}

export function gapFault(reason: Reason, { columns, isKept }: Extract<Cost, { kind: 'gap' }>): Fault {
  const { line, better, played } = reason;
  const place = columnsLabel(columns);
  if (isKept && line.steps.length === 1)
    return {
      clauses: ['Your line spends a gap that you could keep'],
      sequel: `${place} ${columns.length > 1 ? 'are' : 'is'} still empty`,
    };
  if (isKept && better.turns.length > 0 && played.sets.length === 0)
    return {
      clauses: [
        `Your line spends a gap, but you could turn ${columnsLabel(better.turns)} and end with that gap still empty`,
      ],
    };
  const gaps = columns.length > 1 ? `${columns.length} more gaps` : 'one more gap';
  return {
    clauses: [
      ...blamed(reason, `you end with ${columns.length > 1 ? `${columns.length} gaps` : 'one gap'} fewer`),
      missed(reason, `${gaps}, in ${place}`),
    ],
  };
}

export function nextTurnFault(
  reason: Reason,
  { column, follows, culprit }: Extract<Cost, { kind: 'next-turn' }>,
): Fault {
  const sequel = canFollow(follows);
  const { played, better } = reason;
  if (played.turns.includes(column))
    return {
      clauses: [`You could have turned both column ${better.turns[0] + 1} and column ${column + 1}`],
      isFirst: true,
      sequel,
    };
  const turn = `a sure turn for later in column ${column + 1}`;
  if (!culprit || !follows)
    return { clauses: [...(follows ? [missed(reason, `${turn} (${moved(follows)})`)] : []), missed(reason, turn)] };
  const needs = `takes the home that ${pieceLabel(follows.cards[0])} needs to turn column ${column + 1}`;
  return {
    clauses: [`${moved(culprit)} ${culprit.to === column ? `covers a sure turn in column ${column + 1}` : needs}`],
    sequel,
  };
}

export function joinsFault(reason: Reason, { kind, extra, joins }: Extract<Cost, { joins: unknown }>): Fault {
  const { played, line } = reason;
  const noun = kind === 'suit-joins' ? 'suit join' : 'off-suit join';
  const more = extra === 1 ? `one more ${noun}` : `${extra} more ${noun}s`;
  const names = [...new Set(joins.map(joinLabel))];
  const which =
    names.length === extra || (names.length > 0 && extra > 1)
      ? ` (${names.length === extra && extra <= MOST_NAMED ? listed(names) : `such as ${names[0]}`})`
      : '';
  const sortsWithGap = line.steps.slice(0, -1).some(({ runMoves }) => runMoves.some(parksInGap));
  const spendsGap =
    played.deals === 0 && transfersIn(runMovesOf(played.start, played.moves)).at(-1)?.onto === undefined;
  const gains = [more + which, more];
  if (sortsWithGap && spendsGap)
    return { clauses: gains.map((gain) => `Sort suits before you fill the gap, since here it could make ${gain}`) };
  return {
    clauses: [
      ...(extra > 1 ? blamed(reason, `you miss ${counted(extra, noun)}${which}`) : []),
      ...gains.map((gain) => missed(reason, gain)),
    ],
  };
}
