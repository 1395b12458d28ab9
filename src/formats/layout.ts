// The lines of a layout, read and written: one for each column, then the stock and the sets that have left.
import { counted, listed, quoted } from '../base/english';
import { refuse } from '../base/error';
import { range } from '../base/numbers';
import { type Card, type Face, SET_SIZE, type Suit, suitOf, UNKNOWN } from '../rules/card';
import { settle } from '../rules/play';
import type { Position } from '../rules/position';
import { fromSetup, setOf, type Setup, Tally } from '../rules/setup';
import { readCard, readSuits } from '../rules/spelling';
import { deckSize, type Rules } from '../rules/variant';
import type { Places } from './places';
import type { PileToken, Word } from './tokens';

type ColumnSetup = Setup['columns'][number];

const bad = (message: string): never => refuse('bad-layout', message);

const collectedSuits = ({ words }: PileToken): Suit[] | undefined => readSuits(words.map(({ text }) => text).join(''));

/** In the order in which PySolFC builds its packs. */
export const inPackOrder = (suits: readonly Suit[]): Suit[] =>
  suits.toSorted((a, b) => 'CSHD'.indexOf(a) - 'CSHD'.indexOf(b));

/** With no `Suits` tag, a layout of one or two suits is played with those that the log shows. */
export function shownSuits(rules: Rules, piles: readonly PileToken[], named: readonly Card[]): readonly Suit[] {
  if (rules.suits.length === 4) return rules.suits;
  const inPile = (pile: PileToken): Suit[] => {
    if (pile.name === 'collected') return collectedSuits(pile) ?? [];
    return pile.words.flatMap(({ text }) => readCard(text) ?? []).map(suitOf);
  };
  const shownFirst = new Set([...piles.flatMap(inPile), ...named.map(suitOf), ...rules.suits]);
  return inPackOrder([...shownFirst].slice(0, rules.suits.length));
}

export function readLayout(rules: Rules, piles: readonly PileToken[], places: Places): Position {
  const tally = new Tally(rules);
  const columns = new Map<number, ColumnSetup>();
  let stock: Face[] = [];
  let collected: Suit[] = [];
  /** The cards read so far, by where they lie. */
  const held = { columns: 0, stock: 0, sets: 0 };

  function count(where: keyof typeof held, cards: number): void {
    held[where] += cards;
    const excess = held.columns + held.stock + held.sets - deckSize(rules);
    if (excess <= 0) return;
    const parts = [`${held.columns} in the columns`];
    if (held.stock > 0) parts.push(`${held.stock} in the stock`);
    if (held.sets > 0) parts.push(`${held.sets} in ${counted(held.sets / SET_SIZE, 'set')}`);
    const limit = `the ${deckSize(rules)} cards of ${rules.name}`;
    bad(`The layout holds more than ${limit}: up to here it has ${listed(parts)}, which is ${excess} too many`);
  }

  function facesOf(text: string, where: 'columns' | 'stock', isFaceUp: boolean): Face[] {
    const card = readCard(text);
    if (card) {
      tally.add(card);
      count(where, 1);
      return [card];
    }
    if (text === '|' && where === 'columns') bad('A column has only one "|"');
    if (/^[-−]\d+$/.test(text)) bad(`${quoted(text)} is no number of cards: it cannot be less than 0`);
    if (!/^(\?\?|\d+)$/.test(text)) bad(`${quoted(text)} is not a card: write a rank and a suit, as in "TH" or "10♥"`);
    if (isFaceUp) bad(`${quoted(text)} stands for face-down cards, which go before a "|". A card needs its suit`);
    const unknown = text === UNKNOWN ? 1 : Number(text);
    count(where, unknown);
    return new Array<Face>(unknown).fill(UNKNOWN);
  }

  const read = (words: readonly Word[], where: 'columns' | 'stock', isFaceUp = false): Face[] =>
    words.flatMap(({ at, text }) => places.at(at, () => facesOf(text, where, isFaceUp)));

  function addColumn(number: number, words: readonly Word[]): void {
    if (number < 1 || number > rules.columns) bad(`There is no column ${number}: they run from 1 to ${rules.columns}`);
    const bar = words.findIndex(({ text }) => text === '|');
    const down = bar < 0 ? [] : read(words.slice(0, bar), 'columns');
    const up = read(words.slice(bar + 1), 'columns', true) as Card[];
    if (up.length === 0 && down.at(-1) === UNKNOWN) bad(`Column ${number} needs a face-up card on its face-down ones`);
    columns.set(number, { down, up });
  }

  function add(pile: PileToken): void {
    const { name, words } = pile;
    if (columns.has(Number(name)) || piles.find((other) => other.name === name) !== pile)
      bad(`The layout has two lines for "${name}:"`);
    if (name === 'stock') stock = read(words, 'stock');
    else if (name !== 'collected') addColumn(Number(name), words);
    else {
      collected = collectedSuits(pile) ?? bad('"collected:" takes one suit letter for each set, as in "S H"');
      count('sets', collected.length * SET_SIZE);
      for (const card of collected.flatMap(setOf)) tally.add(card);
    }
  }

  for (const pile of piles) places.at(pile.at, () => add(pile));
  const numbers = range(1, rules.columns);
  const missing = numbers.filter((number) => !columns.has(number));
  const fewer = columns.size > 0 && missing[0] > columns.size ? `, or add the tag [Columns "${columns.size}"]` : '';
  return places.at(piles[piles.length - 1].at, () => {
    if (missing.length > 0)
      bad(`The layout has no line for column ${listed(missing, 'or')}: list every column${fewer}`);
    return settle(
      fromSetup(rules, { columns: numbers.flatMap((number) => columns.get(number) ?? []), stock, collected }),
    );
  });
}

/** Unknown cards in a row are written as their number. */
function facesText(faces: readonly Face[]): string {
  return faces.join(' ').replace(/\?\?( \?\?)*/g, (unknown) => String((unknown.length + 1) / 3));
}

export function writeLayout({ columns, stock, collected }: Setup): string[] {
  const lines = columns.map(
    ({ down, up }, index) => `${index + 1}: ${down.length > 0 ? `${facesText(down)} | ` : ''}${up.join(' ')}`,
  );
  if (stock.length > 0) lines.push(`stock: ${facesText(stock)}`);
  if (collected.length > 0) lines.push(`collected: ${collected.join(' ')}`);
  return lines.map((line) => line.trimEnd());
}
