// What is wrong with a draft, in words that point to the field at fault, or else the game that it makes.
import { counted, listed } from '../../base/english';
import { range, sum } from '../../base/numbers';
import { inPackOrder } from '../../formats/layout';
import { openingStock, stockForDeals } from '../../formats/missing-cards';
import type { Sketch } from '../../formats/sketch';
import { type Game, gameFrom } from '../../game/tree';
import { type Card, cardLabel, type Face, SET_SIZE, SUIT_NAMES, suitOf, UNKNOWN } from '../../rules/card';
import { columnsLabel } from '../../rules/column-label';
import { settle } from '../../rules/play';
import { fromSetup, setOf } from '../../rules/setup';
import { readSuits } from '../../rules/spelling';
import { copiesOf, deckSize, type Rules, rulesOf } from '../../rules/variant';
import { cardsByColumn, columnsOf, suitsOf } from './draft';

export interface Problem {
  readonly text: string;
  /** The columns to look at, from 0. */
  readonly columns?: readonly number[];
  /** A size of stock that would mend it. */
  readonly stock?: number;
}

const rulesFor = (draft: Sketch): Rules => ({ ...rulesOf(draft.variant), suits: inPackOrder(suitsOf(draft)) });
const setsOf = (draft: Sketch): Card[] => (readSuits(draft.collected) ?? []).flatMap(setOf);
const enteredIn = (draft: Sketch): Card[] => [...cardsByColumn(draft).flatMap(({ cards }) => cards), ...setsOf(draft)];
const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

/** The sizes that the stock has in the course of a game, by the number of deals left. */
export function stockSizes(rules: Rules): number[] {
  return range(0, Math.ceil(openingStock(rules) / rules.columns) + 1).map((deals) => stockForDeals(rules, deals));
}

/** The cards entered so far, by where they lie. */
function countsOf(draft: Sketch): { down: number; up: number; stock: number; sets: number } {
  return {
    down: sum(columnsOf(draft).map(({ down }) => down)),
    up: sum(cardsByColumn(draft).map(({ cards }) => cards.length)),
    stock: draft.stock,
    sets: setsOf(draft).length,
  };
}

/** Less than 0 when there are too many. */
export const cardsToGo = (draft: Sketch): number =>
  deckSize(rulesOf(draft.variant)) - sum(Object.values(countsOf(draft)));

/** The cards of which the packs hold another. While a suit is still to be chosen, any may be. */
export function cardsLeft(draft: Sketch): Card[] {
  const rules = rulesFor(draft);
  const entered = enteredIn(draft);
  const isOpen = new Set(entered.map(suitOf)).size < rules.suits.length;
  const suits = isOpen ? rulesOf('spider').suits : rules.suits;
  return suits.flatMap(setOf).filter((card) => entered.filter((other) => other === card).length < copiesOf(rules));
}

function* columnProblems(draft: Sketch): Generator<Problem> {
  const { suits, name } = rulesFor(draft);
  for (const [column, { cards, error }] of cardsByColumn(draft).entries()) {
    const problem = (text: string): Problem => ({ text: `In column ${column + 1}: ${text}.`, columns: [column] });
    const { down } = draft.columns[column];
    const stranger = cards.find((card) => !suits.includes(suitOf(card)));
    if (!isCount(down)) yield problem('the face-down cards are counted by a whole number, 0 or more');
    if (error) yield problem(error.message);
    if (stranger)
      yield problem(`${cardLabel(stranger)} is not in ${name}, here ${listed(suits.map((suit) => SUIT_NAMES[suit]))}`);
    if (down > 0 && suits.some((suit) => setOf(suit).reverse().join() === cards.join()))
      yield problem('a complete set leaves the table. Count it as collected, and enter the card under it');
    if (down > 0 && cards.length === 0) yield problem('enter its face-up cards, or 0 face down if it is empty');
  }
}

function* stockProblems(draft: Sketch): Generator<Problem> {
  const { stock } = draft;
  const rules = rulesFor(draft);
  const sizes = stockSizes(rules);
  if (!isCount(stock)) yield { text: 'The stock is counted by a whole number of cards, 0 or more.' };
  if (stock > openingStock(rules))
    yield { text: `The stock of ${rules.name} holds ${openingStock(rules)} cards at most.` };
  if (sizes.includes(stock) || rules.dealSkipsEmpty) return;
  if (stock < sizes.length) {
    const meant = `With ${counted(stock, 'deal')} left, it holds ${sizes[stock]}.`;
    yield { text: `The stock is counted in cards, and is never ${stock}. ${meant}`, stock: sizes[stock] };
  }
  yield { text: `The stock goes down a row at a time, so it holds ${listed(sizes.toReversed(), 'or')} cards.` };
}

function* setProblems(draft: Sketch): Generator<Problem> {
  const rules = rulesFor(draft);
  const suits = readSuits(draft.collected);
  if (!suits) yield { text: 'For the sets collected, give one suit for each, as in "S H".' };
  const stranger = suits?.find((suit) => !rules.suits.includes(suit));
  if (stranger) yield { text: `A set of ${SUIT_NAMES[stranger]} is collected, but that suit is not in this game.` };
}

function* copyProblems(draft: Sketch): Generator<Problem> {
  const rules = rulesFor(draft);
  const byColumn = cardsByColumn(draft).map(({ cards }) => cards);
  const entered = enteredIn(draft);
  for (const card of new Set(entered)) {
    const copies = entered.filter((other) => other === card).length;
    if (copies <= copiesOf(rules)) continue;
    const columns = range(0, byColumn.length).filter((column) => byColumn[column].includes(card));
    const places = columns.length > 0 ? [columnsLabel(columns)] : [];
    if (setsOf(draft).includes(card)) places.push('the sets collected');
    const limit = `${rules.name} has only ${copiesOf(rules)}`;
    yield { text: `${cardLabel(card)} is entered ${copies} times, in ${listed(places)}, but ${limit}.`, columns };
  }
}

/** Which count is most likely wrong, when the total is. */
function suspectOf(draft: Sketch): Problem {
  const rules = rulesFor(draft);
  const toGo = cardsToGo(draft);
  const deepest = Math.max(...rules.hidden);
  const tooDeep = range(0, rules.columns).filter((column) => draft.columns[column].down > deepest);
  if (toGo < 0 && tooDeep.length > 0)
    return { text: `Check ${columnsLabel(tooDeep)}: no column hides more than ${deepest} cards.`, columns: tooDeep };
  const stock = draft.stock + toGo;
  const deals = stockSizes(rules).indexOf(stock);
  if (deals >= 0) return { text: `It would be right with ${counted(deals, 'deal')} left.`, stock };
  if (toGo > 0 && toGo % SET_SIZE === 0) return { text: 'Has a set been collected?' };
  if (toGo > 0) return { text: 'Check the face-down counts, and that no face-up card is left out.' };
  return { text: 'Check the face-down counts: each card that has turned leaves one fewer.' };
}

/** Undefined when every card of the packs is accounted for. */
export function totalProblem(draft: Sketch): Problem | undefined {
  const toGo = cardsToGo(draft);
  if (toGo === 0) return undefined;
  const rules = rulesOf(draft.variant);
  const { down, up, stock, sets } = countsOf(draft);
  const parts = [`${down} face down`, `${up} face up`, `${stock} in the stock`];
  if (sets > 0) parts.push(`${sets} in sets`);
  const wrong = `${counted(Math.abs(toGo), 'card')} ${toGo < 0 ? 'too many' : 'too few'}`;
  const suspect = suspectOf(draft);
  const sumText = `${listed(parts)} make ${deckSize(rules) - toGo}, and ${rules.name} has ${deckSize(rules)}`;
  return { ...suspect, text: `${wrong}: ${sumText}. ${suspect.text}` };
}

/** The first thing that stops the draft from being played. Missing cards do not: they make a small board. */
export function faultOf(draft: Sketch): Problem | undefined {
  for (const problemsIn of [columnProblems, stockProblems, setProblems, copyProblems]) {
    const [first] = problemsIn(draft);
    if (first) return first;
  }
  if (countsOf(draft).up === 0) return { text: 'Enter the face-up cards first.', columns: [0] };
  return cardsToGo(draft) < 0 ? totalProblem(draft) : undefined;
}

/** The game of a draft that has no fault. */
export function gameOfDraft(draft: Sketch): Game {
  const unknown = (count: number): Face[] => new Array<Face>(count).fill(UNKNOWN);
  const columns = cardsByColumn(draft).map(({ cards }, index) => ({
    down: unknown(draft.columns[index].down),
    up: cards,
  }));
  const setup = { columns, stock: unknown(draft.stock), collected: readSuits(draft.collected) ?? [] };
  return gameFrom(settle(fromSetup(rulesFor(draft), setup)));
}
