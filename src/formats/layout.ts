import { type Card, type Face, SET_SIZE, type Suit, suitOf, UNKNOWN } from '../rules/card';
import { SpinneretError } from '../base/error';
import { settle } from '../rules/play';
import type { Position } from '../rules/position';
import { fromSetup, setOf, type Setup, Tally } from '../rules/setup';
import { deckSize, type Rules } from '../rules/variant';
import { listed, quoted } from '../base/english';
import { readCard, readSuits } from '../rules/spelling';
import type { TokenOf } from './split';

/** Runs `work`, and places its error at an offset in the text. */
export type Placer = <T>(offset: number, work: () => T) => T;

const bad = (message: string): never => {
  throw new SpinneretError('bad-layout', message);
};

function* cellsOf(pile: TokenOf<'pile'>): Generator<{ text: string; at: number }> {
  for (const match of pile.cells.matchAll(/\||\?\?|[^\s,;|]+/g))
    yield { text: match[0], at: pile.cellsAt + match.index };
}

/** With no `Suits` tag, a layout of one or two suits is played with those that the log shows. */
export function shownSuits(rules: Rules, piles: readonly TokenOf<'pile'>[], named: readonly Card[]): readonly Suit[] {
  if (rules.suits.length === 4) return rules.suits;
  const inPile = (pile: TokenOf<'pile'>): Suit[] => {
    if (pile.name === 'collected') return readSuits(pile.cells) ?? [];
    const cards = pile.cells
      .slice(0, 2000)
      .split(/[\s,;|]+/)
      .map(readCard);
    return cards.flatMap((card) => (card ? [suitOf(card)] : []));
  };
  const suits = [...new Set([...piles.flatMap(inPile), ...named.map(suitOf), ...rules.suits])].slice(
    0,
    rules.suits.length,
  );
  return suits.sort((a, b) => 'CSHD'.indexOf(a) - 'CSHD'.indexOf(b));
}

class LayoutReader {
  private readonly tally: Tally;
  private readonly rules: Rules;
  private readonly place: Placer;
  private total = 0;

  constructor(rules: Rules, place: Placer) {
    this.rules = rules;
    this.place = place;
    this.tally = new Tally(rules);
  }

  private count(cards: number): void {
    this.total += cards;
    if (this.total > deckSize(this.rules))
      bad(`The layout holds more than the ${deckSize(this.rules)} cards of ${this.rules.name}`);
  }

  private cell(text: string, faceUp: boolean): Face[] {
    const card = readCard(text);
    if (card) {
      this.tally.add(card);
      this.count(1);
      return [card];
    }
    if (!/^(\?\?|\d+)$/.test(text)) bad(`${quoted(text)} is not a card: write a rank and a suit, as in "TH" or "10♥"`);
    if (faceUp) bad(`${quoted(text)} stands for face-down cards, which go before a "|"`);
    const unknown = text === UNKNOWN ? 1 : Number(text);
    this.count(unknown);
    return new Array<Face>(unknown).fill(UNKNOWN);
  }

  column(pile: TokenOf<'pile'>): Setup['columns'][number] {
    const [down, up]: Face[][] = [[], []];
    let faceUp = !pile.cells.includes('|');
    for (const { text, at } of cellsOf(pile)) {
      this.place(at, () => {
        if (text !== '|') (faceUp ? up : down).push(...this.cell(text, faceUp));
        else if (faceUp) bad('A column has only one "|"');
        else faceUp = true;
      });
    }
    if (up.length === 0 && down.at(-1) === UNKNOWN)
      bad(`Column ${pile.name} needs a face-up card on its face-down ones`);
    return { down, up: up as Card[] };
  }

  stock(pile: TokenOf<'pile'>): Face[] {
    const stock: Face[] = [];
    for (const { text, at } of cellsOf(pile)) stock.push(...this.place(at, () => this.cell(text, false)));
    return stock;
  }

  collected(pile: TokenOf<'pile'>): Suit[] {
    const suits = readSuits(pile.cells) ?? bad('"collected:" takes one suit letter for each set, as in "S H"');
    this.count(suits.length * SET_SIZE);
    for (const card of suits.flatMap(setOf)) this.tally.add(card);
    return suits;
  }
}

export function readLayout(rules: Rules, piles: readonly TokenOf<'pile'>[], place: Placer): Position {
  const reader = new LayoutReader(rules, place);
  const columns = new Map<number, Setup['columns'][number]>();
  const rest: { stock?: Face[]; collected?: Suit[] } = {};
  for (const pile of piles) {
    place(pile.at, () => {
      const number = Number(pile.name);
      if (columns.has(number) || pile.name in rest) bad(`The layout has two lines for "${pile.name}:"`);
      if (pile.name === 'stock') rest.stock = reader.stock(pile);
      else if (pile.name === 'collected') rest.collected = reader.collected(pile);
      else if (number < 1 || number > rules.columns)
        bad(`There is no column ${number}: they run from 1 to ${rules.columns}`);
      else columns.set(number, reader.column(pile));
    });
  }
  return place(piles[piles.length - 1].at, () => {
    const numbers = Array.from({ length: rules.columns }, (_, index) => index + 1);
    const missing = numbers.filter((number) => !columns.has(number));
    if (missing.length > 0) {
      const fewer = columns.size > 0 && missing[0] > columns.size ? `, or add the tag [Columns "${columns.size}"]` : '';
      bad(`The layout has no line for column ${listed(missing, 'or')}: list every column${fewer}`);
    }
    const setup = {
      stock: [],
      collected: [],
      ...rest,
      columns: numbers.flatMap((number) => columns.get(number) ?? []),
    };
    return settle(fromSetup(rules, setup));
  });
}

function cellsText(faces: readonly Face[]): string {
  return faces.join(' ').replace(/\?\?( \?\?)*/g, (unknown) => String((unknown.length + 1) / 3));
}

export function writeLayout({ columns, stock, collected }: Setup): string[] {
  const lines = columns.map(
    ({ down, up }, index) => `${index + 1}: ${down.length > 0 ? `${cellsText(down)} | ` : ''}${up.join(' ')}`,
  );
  if (stock.length > 0) lines.push(`stock: ${cellsText(stock)}`);
  if (collected.length > 0) lines.push(`collected: ${collected.join(' ')}`);
  return lines.map((line) => line.trimEnd());
}
