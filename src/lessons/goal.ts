import { readCard } from '../rules/spelling';
import { type Card, cardLabel, rankOf, suitOf } from '../rules/card';
import { sameJoin } from '../rules/effect';
import { SpinneretError } from '../base/error';
import { refusalOf } from '../rules/legal';
import { DEAL } from '../rules/move';
import { emptyColumns, hiddenCount, isEmpty, isWon, type Position } from '../rules/position';
import { isSuitJoin, joinsOf, splitWhere } from '../rules/run';
import { joinLabel } from '../wording/speech';
import { counted, listed, quoted } from '../base/english';

/** One part of an exercise's goal. */
export interface Condition {
  /** What to do, as an order: `turn a card`. */
  readonly task: string;
  /** What is still lacking, as a clause; undefined once it is met. */
  readonly lacks: (now: Position) => string | undefined;
}

export interface Goal {
  readonly conditions: readonly Condition[];
  /** The engine must also find the line as good as its own. */
  readonly best: boolean;
}

const suitJoins = (position: Position): number =>
  joinsOf(position).filter((join) => join.suited).length + 12 * position.collected.length;
const unless = (met: boolean, lack: string): string | undefined => (met ? undefined : lack);

function byColumn(word: string, column: number, start: Position): Condition {
  const name = `column ${column + 1}`;
  if (word === 'empty')
    return { task: `empty ${name}`, lacks: (now) => unless(isEmpty(now.columns[column]), `${name} is not empty`) };
  const before = start.columns[column].down.length;
  return {
    task: `turn a card in ${name}`,
    lacks: (now) => unless(now.columns[column].down.length < before, `no card has turned in ${name}`),
  };
}

function byCount(word: string, count: number, start: Position): Condition | undefined {
  const atLeast = (task: string, noun: string, measure: (now: Position) => number): Condition => ({
    task,
    lacks: (now) =>
      unless(measure(now) >= count, `you have ${counted(Math.max(0, measure(now)), noun)} of the ${count} needed`),
  });
  if (word === 'turns')
    return atLeast(`turn ${counted(count, 'card')}`, 'turned card', (now) => hiddenCount(start) - hiddenCount(now));
  if (word === 'gaps')
    return atLeast(`end with ${counted(count, 'empty column')}`, 'empty column', (now) => emptyColumns(now).length);
  if (word === 'joins')
    return atLeast(`gain ${counted(count, 'suit join')}`, 'new suit join', (now) => suitJoins(now) - suitJoins(start));
  return undefined;
}

function byCards(word: string, first: Card, second: Card): Condition | undefined {
  const [a, b] = [cardLabel(first), cardLabel(second)];
  if (word === 'join') {
    const stands = (now: Position): boolean =>
      joinsOf(now).some(({ child, parent }) => child.card === first && parent.card === second);
    return { task: `get ${a} onto ${b}`, lacks: (now) => unless(stands(now), `${a} is not on ${b}`) };
  }
  if (word !== 'sort' || suitOf(first) !== suitOf(second) || rankOf(first) === rankOf(second)) return undefined;
  const isSorted = (now: Position): boolean =>
    now.columns
      .flatMap(({ up }) => splitWhere(now.rules, up, isSuitJoin))
      .some((run) => run.some(({ card }) => card === first) && run.some(({ card }) => card === second));
  return {
    task: `sort ${a} to ${b} into one run`,
    lacks: (now) => unless(isSorted(now), `${a} to ${b} is not yet one run of one suit`),
  };
}

function byWord(word: string, start: Position): Condition | undefined {
  const mixed = (now: Position) =>
    joinsOf(now).find((join) => !join.suited && !joinsOf(start).some((old) => sameJoin(old, join)));
  const conditions: Record<string, Condition> = {
    turn: { task: 'turn a card', lacks: (now) => unless(hiddenCount(now) < hiddenCount(start), 'no card has turned') },
    empty: {
      task: 'empty a column',
      lacks: (now) => unless(emptyColumns(now).length > emptyColumns(start).length, 'no column has been emptied'),
    },
    set: {
      task: 'collect a set',
      lacks: (now) => unless(now.collected.length > start.collected.length, 'no set has left the table'),
    },
    win: { task: 'clear the table', lacks: (now) => unless(isWon(now), 'cards are still on the table') },
    deal: {
      task: 'be ready to deal',
      lacks: (now) =>
        now.stock.length < start.stock.length
          ? 'the row was dealt too soon'
          : unless(!refusalOf(now, DEAL), 'the stock cannot be dealt yet'),
    },
    clean: {
      task: 'leave no new off-suit join',
      lacks: (now) => {
        const join = mixed(now);
        return join && `${joinLabel(join)} is a new off-suit join`;
      },
    },
  };
  return Object.hasOwn(conditions, word) ? conditions[word] : undefined;
}

function conditionOf(text: string, start: Position): Condition {
  const [first, ...rest] = text.split(/\s+/);
  const word = first.toLowerCase();
  const [a, b] = rest.map(readCard);
  const number = rest.length === 1 && /^[1-9]\d?$/.test(rest[0]) ? Number(rest[0]) : 0;
  let condition = rest.length === 0 ? byWord(word, start) : undefined;
  if (number > 0)
    condition =
      ['turn', 'empty'].includes(word) && number <= start.columns.length
        ? byColumn(word, number - 1, start)
        : byCount(word, number, start);
  if (rest.length === 2 && a && b) condition = byCards(word, a, b);
  if (condition) return condition;
  const forms =
    'turn, turn COLUMN, turns N, empty, empty COLUMN, gaps N, joins N, join CARD CARD, sort CARD CARD, set, win, deal, clean, best';
  throw new SpinneretError('bad-goal', `${quoted(text)} is not a goal. The goals are: ${forms}`);
}

/** A `Goal` tag: conditions with commas between, all of which must hold at once. */
export function readGoal(text: string, start: Position): Goal {
  const parts = text.split(',').map((part) => part.trim());
  const isBest = (part: string): boolean => part.toLowerCase() === 'best';
  return {
    best: parts.some(isBest),
    conditions: parts.filter((part) => !isBest(part)).map((part) => conditionOf(part, start)),
  };
}

export const taskOf = ({ conditions, best }: Goal): string =>
  listed([...(best ? ['find the best plan'] : []), ...conditions.map(({ task }) => task)]);

/** The first thing still lacking, if any. */
export const lackOf = ({ conditions }: Goal, now: Position): string | undefined =>
  conditions.map(({ lacks }) => lacks(now)).find(Boolean);
