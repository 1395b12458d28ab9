// The parts that a goal is made of, in one table for each kind of argument. A new one is a new row.
import { counted } from '../base/english';
import { sum } from '../base/numbers';
import { type Card, cardLabel, rankOf, SET_SIZE, type Suit, SUIT_NAMES, suitOf } from '../rules/card';
import { refusalOf } from '../rules/legal';
import { DEAL } from '../rules/move';
import { cardsOf, type Column, emptyColumns, exposedCards, isEmpty, isWon, type Position } from '../rules/position';
import { isSuitJoin, joinsOf, offSuitJoinsOf, splitWhere, suitJoinCount } from '../rules/run';
import { readCard, readSuits } from '../rules/spelling';
import { joinLabel } from '../wording/speech';

export interface Condition {
  /** What to do, as an order: `turn a card`. */
  readonly task: string;
  /** What is still lacking, as a clause; undefined once it is met. */
  readonly lacks: (now: Position) => string | undefined;
  readonly turnsCard?: boolean;
}

type Makers<Argument> = Record<string, (start: Position, argument: Argument) => Condition | undefined>;

/** A card that is about to turn counts as turned, so a goal can be judged without looking at it. */
const hiddenIn = ({ down, up }: Column): number => (up.length === 0 ? Math.max(0, down.length - 1) : down.length);
const hidden = (position: Position): number => sum(position.columns.map(hiddenIn));
const gaps = (position: Position): number => emptyColumns(position).length;
const ends = (position: Position): Card[] => cardsOf(exposedCards(position));
const ranksShowing = (position: Position): number =>
  new Set(ends(position).flatMap((card) => (rankOf(card) === 1 ? [] : rankOf(card)))).size;
const suitJoins = (position: Position): number => suitJoinCount(position) + (SET_SIZE - 1) * position.collected.length;
const setsSince = (start: Position, now: Position): readonly Suit[] => now.collected.slice(start.collected.length);

const until = (task: string, lack: string, isMet: (now: Position) => boolean): Condition => ({
  task,
  lacks: (now) => (isMet(now) ? undefined : lack),
});

const atLeast = (task: string, count: number, noun: string, measure: (now: Position) => number): Condition => ({
  task,
  lacks(now) {
    const have = Math.max(0, measure(now));
    return have >= count ? undefined : `you have ${counted(have, noun)} of the ${count} needed`;
  },
});

const turning = (condition: Condition): Condition => ({ ...condition, turnsCard: true });

function keepGaps(start: Position): Condition {
  const count = gaps(start);
  const [task, lack] = count === 1 ? ['keep the gap', 'the gap is spent'] : ['keep the gaps', 'a gap is spent'];
  return until(task, lack, (now) => gaps(now) >= count);
}

function readyToDeal(start: Position): Condition {
  const lacks = (now: Position): string | undefined => {
    if (now.stock.length < start.stock.length) return 'the row was dealt too soon';
    return refusalOf(now, DEAL) && 'the stock cannot be dealt yet';
  };
  return { task: 'be ready to deal', lacks };
}

function noNewOffSuitJoin(start: Position): Condition {
  const layOn = new Map(joinsOf(start).map(({ child, parent }) => [child.id, parent.id]));
  const lacks = (now: Position): string | undefined => {
    const join = offSuitJoinsOf(now).find(({ child, parent }) => layOn.get(child.id) !== parent.id);
    return join && `${joinLabel(join)} is a new off-suit join`;
  };
  return { task: 'leave no new off-suit join', lacks };
}

const ALONE: Makers<undefined> = {
  turn: (start) => turning(until('turn a card', 'no card has turned', (now) => hidden(now) < hidden(start))),
  empty: (start) =>
    until(
      gaps(start) > 0 ? 'win one more empty column' : 'empty a column',
      gaps(start) > 0 ? 'no more columns are empty than at the start' : 'no column has been emptied',
      (now) => gaps(now) > gaps(start),
    ),
  keep: keepGaps,
  set: (start) => until('collect a set', 'no set has left the table', (now) => setsSince(start, now).length > 0),
  win: () => until('clear the table', 'cards are still on the table', isWon),
  deal: readyToDeal,
  clean: noNewOffSuitJoin,
};

const WITH_COLUMN: Makers<number> = {
  turn: (start, column) =>
    turning(
      until(
        `turn a card in column ${column + 1}`,
        `no card has turned in column ${column + 1}`,
        (now) => hiddenIn(now.columns[column]) < hiddenIn(start.columns[column]),
      ),
    ),
  empty: (_, column) =>
    until(`empty column ${column + 1}`, `column ${column + 1} is not empty`, (now) => isEmpty(now.columns[column])),
};

const WITH_COUNT: Makers<number> = {
  turns: (start, count) =>
    turning(atLeast(`turn ${counted(count, 'card')}`, count, 'turned card', (now) => hidden(start) - hidden(now))),
  gaps: (start, count) =>
    count === gaps(start)
      ? keepGaps(start)
      : atLeast(`end with ${counted(count, 'empty column')}`, count, 'empty column', gaps),
  joins(start, count) {
    const before = suitJoins(start);
    return atLeast(`gain ${counted(count, 'suit join')}`, count, 'new suit join', (now) => suitJoins(now) - before);
  },
  sets: (start, count) =>
    atLeast(`collect ${counted(count, 'set')}`, count, 'set', (now) => setsSince(start, now).length),
  ranks: (_, count) => atLeast(`show ${counted(count, 'different rank')} other than Aces`, count, 'rank', ranksShowing),
};

const WITH_SUIT: Makers<Suit> = {
  set: (start, suit) =>
    until(`collect the ${SUIT_NAMES[suit]}`, `no set of ${SUIT_NAMES[suit]} has left the table`, (now) =>
      setsSince(start, now).includes(suit),
    ),
};

const WITH_CARD: Makers<Card> = {
  expose: (_, card) =>
    until(`uncover ${cardLabel(card)}`, `${cardLabel(card)} is covered`, (now) => ends(now).includes(card)),
  fill(start, card) {
    const atBottom = ({ columns }: Position): number =>
      columns.filter(({ down, up }) => down.length === 0 && up[0]?.card === card).length;
    return until(
      `get ${cardLabel(card)} into an empty column`,
      `${cardLabel(card)} has no column of its own`,
      (now) => atBottom(now) > atBottom(start),
    );
  },
};

const WITH_TWO_CARDS: Makers<readonly [Card, Card]> = {
  join(_, [lower, higher]) {
    const [child, parent] = [lower, higher].map(cardLabel);
    return until(`get ${child} onto ${parent}`, `${child} is not on ${parent}`, (now) =>
      joinsOf(now).some((join) => join.child.card === lower && join.parent.card === higher),
    );
  },
  sort(_, [first, last]) {
    if (suitOf(first) !== suitOf(last) || first === last) return undefined;
    const span = `${cardLabel(first)} to ${cardLabel(last)}`;
    return until(`sort ${span} into one run`, `${span} is not yet one run of one suit`, (now) =>
      now.columns
        .flatMap(({ up }) => splitWhere(now.rules, up, isSuitJoin).map(cardsOf))
        .some((run) => run.includes(first) && run.includes(last)),
    );
  },
};

/** Every way to write a condition, for the message that refuses another. */
export const CONDITION_FORMS = Object.entries({
  '': ALONE,
  COLUMN: WITH_COLUMN,
  N: WITH_COUNT,
  SUIT: WITH_SUIT,
  CARD: WITH_CARD,
  'CARD CARD': WITH_TWO_CARDS,
}).flatMap(([argument, makers]) => Object.keys(makers).map((word) => `${word} ${argument}`.trim()));

/** One condition as it is written, such as `turn 4`. Undefined if it is none. */
export function readCondition(text: string, start: Position): Condition | undefined {
  const [name, ...words] = text.toLowerCase().split(/\s+/);
  const make = <Argument>(makers: Makers<Argument>, argument: Argument): Condition | undefined =>
    Object.hasOwn(makers, name) ? makers[name](start, argument) : undefined;
  if (words.length === 0) return make(ALONE, undefined);

  const [first, second] = words.map(readCard);
  if (words.length === 2 && first && second) return make(WITH_TWO_CARDS, [first, second]);
  if (words.length > 1) return undefined;
  if (first) return make(WITH_CARD, first);

  const suits = readSuits(words[0]);
  if (suits?.length === 1) return make(WITH_SUIT, suits[0]);
  if (!/^[1-9]\d?$/.test(words[0])) return undefined;
  const number = Number(words[0]);
  return make(WITH_COUNT, number) ?? (number <= start.columns.length ? make(WITH_COLUMN, number - 1) : undefined);
}
