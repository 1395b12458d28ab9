// Rewrites the start of a typed game as the tags and layout lines of a log.
import { counted } from '../../base/english';
import { sum } from '../../base/numbers';
import { type Card, SET_SIZE, type Suit, suitOf } from '../../rules/card';
import { readCard, readSuits } from '../../rules/spelling';
import { deckSize, type Rules } from '../../rules/variant';
import { openingStock, stockForDeals } from '../missing-cards';
import type { Places } from '../places';
import { type Section, tagOf } from '../sections';
import type { Sketch } from '../sketch';
import type { PileToken, TagToken, Word } from '../tokens';
import {
  type ColumnWords,
  columnWords,
  counting,
  coveredWords,
  type Style,
  type TypedColumn,
  withoutPunctuation,
} from './column';
import { doubtsOfDealNumber } from './other-apps';
import { type Facts, statesStock } from './stated-facts';
import type { Parts } from './parts';
import { type Guess, guessVariant, rulesNamed } from './variant-guess';

export interface Start {
  readonly section: Section;
  /** The warning that the game itself was guessed. */
  readonly guess: readonly string[];
  readonly warnings: readonly string[];
  readonly sketch: Sketch;
}

type WordedColumn = TypedColumn & ColumnWords;

const tag = (name: string, value: string, at = 0): TagToken => ({ kind: 'tag', at, name, value, isQuoted: true });
const pile = (name: string, at: number, words: readonly Word[]): PileToken => ({ kind: 'pile', at, name, words });
const sizeOf = (words: readonly Word[]): number =>
  sum(words.map(({ text }) => (/^\d+$/.test(text) ? Number(text) : 1)));

/** The suit of a table that gives only ranks. */
export const onlySuit = (parts: Parts): Suit => readSuits(tagOf(parts, 'Suits')?.value ?? '')?.[0] ?? 'S';

/** The rules of the game that a Variant tag names, if it names one. */
export const taggedRules = (parts: Parts): Rules | undefined => rulesNamed(tagOf(parts, 'Variant')?.value);

function setsOf({ sets }: Facts, suits: readonly Suit[]): Word[] {
  if (!sets) return [];
  const choices = new Set(sets.suits.length > 0 ? sets.suits : suits);
  const [suit] = choices;
  const isPlain = choices.size === 1 && sets.value > sets.suits.length && sets.value < 20;
  const letters = isPlain ? suit.repeat(sets.value) : sets.suits.join('');
  // A bare number of sets in several suits is passed on, for the strict reader to ask which they are.
  return [{ at: sets.at, text: letters || (sets.value > 0 ? String(sets.value) : '') }];
}

/** The stock's size in cards, from whatever was said of it. `room` is what the packs have left for it. */
function stockSize(facts: Facts, rules: Rules, width: number, room: number): number | undefined {
  const { stockCards, stockNumber, dealsLeft, dealsMade } = facts;
  const cardsIn = (deals: number): number => {
    if (width < rules.columns) return deals * width;
    // Where a deal skips empty columns, only the count of the other cards tells how long the last one is.
    if (rules.dealSkipsEmpty && Math.ceil(room / width) === deals) return room;
    return stockForDeals(rules, deals);
  };
  if (stockCards) return stockCards.value;
  if (stockNumber) return cardsIn(stockNumber.value) === room ? room : stockNumber.value;
  if (dealsLeft) return cardsIn(dealsLeft.value);
  return dealsMade && Math.max(0, openingStock(rules) - dealsMade.value * width);
}

function guessWarnings(parts: Parts, { rules, isGuess }: Guess): string[] {
  if (!isGuess || tagOf(parts, 'Variant')) return [];
  const example = rules.variant === 'spider' ? 'tarantula' : 'spider';
  const advice = `If it is another, add a first line such as [Variant "${example}"].`;
  return [`No game is named, so this was read as ${rules.name}, the commonest that fits. ${advice}`];
}

const tagsWithVariant = (parts: Parts, { variant }: Rules): TagToken[] =>
  tagOf(parts, 'Variant') ? [...parts.tags] : [tag('Variant', variant), ...parts.tags];

/** A game that starts from a deal's number. */
export function dealtStart(parts: Parts, places: Places): Omit<Start, 'sketch'> {
  const guess = guessVariant(parts.facts, { hidden: [], suits: 0 });
  const tags = tagsWithVariant(parts, guess.rules);
  const number = tagOf(parts, 'Deal') ? undefined : parts.facts.dealNumber;
  if (number) tags.push(tag('Deal', number.text, number.at));
  const warnings = number ? places.at(number.at, () => doubtsOfDealNumber(number.text, parts.prose.join('\n'))) : [];
  return { section: { at: 0, tags, piles: [], body: [] }, guess: guessWarnings(parts, guess), warnings };
}

/** A layout in a log's words, not yet checked. */
interface Layout {
  readonly columns: readonly WordedColumn[];
  readonly stock: readonly Word[];
  readonly sets: readonly Word[];
}

/**
 * A new deal, as a player would copy it, with nothing marked as face down: either its face-up row alone, or all the
 * cards of its columns. Apps differ in which columns are the longer ones.
 */
function isUnmarkedDeal(parts: Parts, { columns, stock }: Layout, rules: Rules): boolean {
  if (parts.isShown || tagOf(parts, 'Columns') || parts.facts.sets?.value || rules.openRows > 1) return false;
  const stockFits = !statesStock(parts.facts) || sizeOf(stock) === openingStock(rules);
  const covered = columns.map(({ up }) => up.length - 1).sort();
  const shapeFits = covered.every((count) => count === 0) || covered.join() === rules.hidden.toSorted().join();
  return stockFits && shapeFits && columns.length === rules.columns && columns.every(({ down }) => down.length === 0);
}

function asNewDeal({ columns, stock, sets }: Layout, rules: Rules): Layout {
  const isOneRow = columns.every(({ up }) => up.length === 1);
  const dealt = columns.map(({ up, ...column }, index) => ({
    ...column,
    down: isOneRow ? counting(column.at, rules.hidden[index]) : up.slice(0, -1),
    up: up.slice(-1),
  }));
  return { columns: dealt, stock: stock.length > 0 ? stock : counting(0, openingStock(rules)), sets };
}

function pilesOf({ columns, stock, sets }: Layout): PileToken[] {
  const piles = columns.map(({ number, at, down, up }) =>
    pile(String(number), at, [...down, { at, text: '|' }, ...up]),
  );
  if (stock.length > 0) piles.push(pile('stock', stock[0].at, stock));
  if (sets.length > 0) piles.push(pile('collected', sets[0].at, sets));
  return piles;
}

const sketchOfLayout = ({ columns, stock, sets }: Layout, rules: Rules): Sketch => ({
  variant: rules.variant,
  columns: rules.hidden.map((_, index) => {
    const { down = [], up = [] } = columns.find(({ number }) => number === index + 1) ?? {};
    return { down: sizeOf(down), up: up.map(({ text }) => text).join(' ') };
  }),
  stock: sizeOf(stock),
  collected: (readSuits(sets[0]?.text ?? '') ?? []).join(' '),
});

/** A game that starts from a table. `named` are the cards that its moves turn. */
export function layoutStart(parts: Parts, typed: readonly TypedColumn[], style: Style, named: readonly Card[]): Start {
  const { facts } = parts;
  const columns = typed.map((column): WordedColumn => ({ ...column, ...columnWords(column, style) }));
  const stockCells = withoutPunctuation(facts.stockList?.cells ?? []).filter(({ kind }) => kind !== 'bar');
  const listedStock = facts.stockList && coveredWords(stockCells, style);
  const onTable = columns.flatMap(({ down, up }) => [...down, ...up]);
  const cards = [...onTable, ...(listedStock ?? [])].flatMap(({ text }) => readCard(text) ?? []);
  const suits = [...new Set([...[...cards, ...named].map(suitOf), ...(facts.sets?.suits ?? [])])];

  const guess = guessVariant(facts, {
    hidden: columns.map(({ down }) => sizeOf(down)),
    suits: suits.length,
    stockCards: listedStock ? sizeOf(listedStock) : (facts.stockCards ?? facts.stockNumber)?.value,
  });
  const rules = taggedRules(parts) ?? guess.rules;
  const tags = tagsWithVariant(parts, rules);
  if (parts.isShown && columns.length < rules.columns) tags.push(tag('Columns', String(columns.length)));

  const room = deckSize(rules) - sizeOf(onTable) - (facts.sets?.value ?? 0) * SET_SIZE;
  const size = stockSize(facts, rules, columns.length, room);
  const stated = facts.stockCards ?? facts.stockNumber ?? facts.dealsLeft ?? facts.dealsMade;
  const stock = listedStock ?? (stated && size ? counting(stated.at, size) : []);
  const written = { columns, stock, sets: setsOf(facts, rules.suits.length === 1 ? suits : []) };
  const isNewDeal = isUnmarkedDeal(parts, written, rules);
  const layout = isNewDeal ? asNewDeal(written, rules) : written;

  const warnings = style.doubt && !parts.isShown ? [style.doubt] : [];
  if (stated && stated === facts.stockNumber && stated.value !== size)
    warnings.push(`The stock was read as ${counted(stated.value, 'deal')} left, or ${counted(room, 'card')}.`);
  const hidden = layout.columns.map(({ down }) => sizeOf(down)).join(' ');
  if (isNewDeal) warnings.push(`No face-down cards are marked, so those of a new deal were assumed: ${hidden}.`);
  return {
    section: { at: 0, tags, piles: pilesOf(layout), body: [] },
    guess: guessWarnings(parts, guess),
    warnings,
    sketch: sketchOfLayout(layout, rules),
  };
}
