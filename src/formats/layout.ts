// The lines of a layout, read and written: one for each column, then the stock and the sets that have left.
import { counted, listed, quoted } from '../base/english';
import { SpinneretError } from '../base/error';
import { range } from '../base/numbers';
import { type Card, type Face, SET_SIZE, type Suit, suitOf, UNKNOWN } from '../rules/card';
import { settle } from '../rules/play';
import type { Position } from '../rules/position';
import { fromSetup, setOf, type Setup, Tally } from '../rules/setup';
import { readCard, readSuits } from '../rules/spelling';
import { deckSize, type Rules } from '../rules/variant';
import type { Places } from './places';
import type { PileToken } from './tokens';

type ColumnSetup = Setup['columns'][number];

const bad = (message: string): never => {
  throw new SpinneretError('bad-layout', message);
};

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

class LayoutReader {
  private readonly rules: Rules;
  private readonly places: Places;
  private readonly tally: Tally;
  private readonly columns = new Map<number, ColumnSetup>();
  private stock?: Face[];
  private collected?: Suit[];
  /** The cards read so far, by where they lie. */
  private readonly held = { columns: 0, stock: 0, sets: 0 };

  constructor(rules: Rules, places: Places) {
    this.rules = rules;
    this.places = places;
    this.tally = new Tally(rules);
  }

  add(pile: PileToken): void {
    const twice = (): never => bad(`The layout has two lines for "${pile.name}:"`);
    if (pile.name === 'stock') {
      this.stock = this.stock ? twice() : this.readStock(pile);
    } else if (pile.name === 'collected') {
      this.collected = this.collected ? twice() : this.readCollected(pile);
    } else {
      const number = Number(pile.name);
      if (this.columns.has(number)) twice();
      if (number < 1 || number > this.rules.columns)
        bad(`There is no column ${number}: they run from 1 to ${this.rules.columns}`);
      this.columns.set(number, this.readColumn(pile));
    }
  }

  finish(): Setup {
    const { columns, stock = [], collected = [] } = this;
    const numbers = range(1, this.rules.columns);
    const missing = numbers.filter((number) => !columns.has(number));
    if (missing.length === 0)
      return { columns: numbers.flatMap((number) => columns.get(number) ?? []), stock, collected };
    const mayBeFewer = columns.size > 0 && missing[0] > columns.size;
    const fewer = mayBeFewer ? `, or add the tag [Columns "${columns.size}"]` : '';
    return bad(`The layout has no line for column ${listed(missing, 'or')}: list every column${fewer}`);
  }

  private count(where: keyof typeof this.held, cards: number): void {
    const { held, rules } = this;
    held[where] += cards;
    const excess = held.columns + held.stock + held.sets - deckSize(rules);
    if (excess <= 0) return;
    const parts = [`${held.columns} in the columns`];
    if (held.stock > 0) parts.push(`${held.stock} in the stock`);
    if (held.sets > 0) parts.push(`${held.sets} in ${counted(held.sets / SET_SIZE, 'set')}`);
    const limit = `the ${deckSize(rules)} cards of ${rules.name}`;
    bad(`The layout holds more than ${limit}: up to here it has ${listed(parts)}, which is ${excess} too many`);
  }

  private readFaces(text: string, where: 'columns' | 'stock', isFaceUp: boolean): Face[] {
    const card = readCard(text);
    if (card) {
      this.tally.add(card);
      this.count(where, 1);
      return [card];
    }
    if (/^[-−]\d+$/.test(text)) bad(`${quoted(text)} is no number of cards: it cannot be less than 0`);
    if (!/^(\?\?|\d+)$/.test(text)) bad(`${quoted(text)} is not a card: write a rank and a suit, as in "TH" or "10♥"`);
    if (isFaceUp) bad(`${quoted(text)} stands for face-down cards, which go before a "|". A card needs its suit`);
    const unknown = text === UNKNOWN ? 1 : Number(text);
    this.count(where, unknown);
    return new Array<Face>(unknown).fill(UNKNOWN);
  }

  private readColumn({ name, words }: PileToken): ColumnSetup {
    const bar = words.findIndex(({ text }) => text === '|');
    const read = (part: PileToken['words'], isFaceUp: boolean): Face[] =>
      part.flatMap(({ at, text }) =>
        this.places.at(at, () =>
          text === '|' ? bad('A column has only one "|"') : this.readFaces(text, 'columns', isFaceUp),
        ),
      );
    const down = bar < 0 ? [] : read(words.slice(0, bar), false);
    const up = read(words.slice(bar + 1), true) as Card[];
    if (up.length === 0 && down.at(-1) === UNKNOWN) bad(`Column ${name} needs a face-up card on its face-down ones`);
    return { down, up };
  }

  private readStock({ words }: PileToken): Face[] {
    return words.flatMap(({ at, text }) => this.places.at(at, () => this.readFaces(text, 'stock', false)));
  }

  private readCollected(pile: PileToken): Suit[] {
    const suits = collectedSuits(pile) ?? bad('"collected:" takes one suit letter for each set, as in "S H"');
    this.count('sets', suits.length * SET_SIZE);
    for (const card of suits.flatMap(setOf)) this.tally.add(card);
    return suits;
  }
}

export function readLayout(rules: Rules, piles: readonly PileToken[], places: Places): Position {
  const reader = new LayoutReader(rules, places);
  for (const pile of piles) places.at(pile.at, () => reader.add(pile));
  return places.at(piles[piles.length - 1].at, () => settle(fromSetup(rules, reader.finish())));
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
