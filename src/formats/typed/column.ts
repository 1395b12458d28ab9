// Rewrites the cells of one typed pile as the words of a log's layout line. A cell that makes no sense is passed on
// as it stands, so that the strict reader refuses it in its place.
import { makeCard, SET_SIZE, type Suit, UNKNOWN } from '../../rules/card';
import type { Word } from '../tokens';
import { type Cell, isHidden, ranksIn } from './cells';

/** The choices that a table's writer made, which only the whole table shows. */
export interface Style {
  /** The suit of every card, where only ranks are written. */
  readonly suit?: Suit;
  /** Two marks make one hidden card, as in `?? ??`. */
  readonly marksInPairs: boolean;
  /** Where only ranks are written: a column's first number counts its hidden cards. */
  readonly countComesFirst: boolean;
  /** Each column is written from its exposed card, as in `8H 9S x x x`. */
  readonly isExposedFirst: boolean;
  /** A warning, if that is in doubt. */
  readonly doubt?: string;
}

export interface TypedColumn {
  readonly at: number;
  /** Counted from 1. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

export interface ColumnWords {
  readonly down: Word[];
  readonly up: Word[];
}

/** So many unknown cards, as a log writes them. */
export const counting = (at: number, count: number): Word[] => [{ at, text: String(count) }];

/** A number as ranks: `7`, `12` for a Queen, or `987` for three cards. */
function ranksOfNumber({ text, value }: { text: string; value: number }): number[] {
  if (value >= 1 && value <= SET_SIZE && !text.startsWith('0')) return [value];
  return /^(10|[02-9])+$/.test(text) ? ranksIn(text) : [];
}

export function faceWords(cell: Cell, { suit }: Pick<Style, 'suit'>): Word[] {
  const { at } = cell;
  if (cell.kind === 'card') return [{ at, text: cell.card }];
  if (suit && cell.kind === 'rank') return [{ at, text: makeCard(cell.rank, suit) }];
  const ranks = suit && cell.kind === 'number' ? ranksOfNumber(cell) : [];
  return suit && ranks.length > 0 ? ranks.map((rank) => ({ at, text: makeCard(rank, suit) })) : [cell];
}

/** Cards that are covered: face down, or in the stock. */
export function coveredWords(cells: readonly Cell[], style: Style): Word[] {
  const numbersAreRanks = style.suit !== undefined && cells.length > 1;
  return cells.flatMap((cell) => {
    if (cell.kind === 'marks')
      return new Array<Word>(Math.ceil(cell.length / (style.marksInPairs ? 2 : 1))).fill({
        at: cells[0].at,
        text: UNKNOWN,
      });
    const isCount = cell.kind === 'count' || (cell.kind === 'number' && !numbersAreRanks);
    return isCount ? counting(cell.at, cell.value) : faceWords(cell, style);
  });
}

const isPunctuation = ({ kind }: Cell): boolean => kind === 'blank' || kind === 'open' || kind === 'close';
const isFace = ({ kind }: Cell): boolean => kind === 'card' || kind === 'rank';

export const withoutPunctuation = (cells: readonly Cell[]): Cell[] => cells.filter((cell) => !isPunctuation(cell));

/** Where the face-up cards begin, in a column that has no bar. */
function firstFaceUp(cells: readonly Cell[], style: Style): number {
  // Known cards in brackets lie face down, if others follow them.
  const closing = cells.findLastIndex(({ kind }) => kind === 'close');
  const hasFacesAfter = closing >= 0 && withoutPunctuation(cells.slice(closing)).some((cell) => !isHidden(cell));
  if (hasFacesAfter && cells[0].kind === 'open') return closing;
  const isCount = (cell: Cell, index: number): boolean =>
    cell.kind === 'number' && (!style.suit || (style.countComesFirst && index === 0));
  const first = cells.findIndex((cell, index) => !isPunctuation(cell) && !isHidden(cell) && !isCount(cell, index));
  return first < 0 ? cells.length : first;
}

/** The `|` that parts face-down from face-up cards. Bars before any card, or round a table's row, part nothing. */
function withOneBar(cells: readonly Cell[]): readonly Cell[] {
  const bars = cells.filter(({ kind }) => kind === 'bar');
  if (bars.length < 2) return cells;
  const isTableRow = cells.at(-1)?.kind === 'bar';
  const inner = isTableRow ? cells.slice(0, -1) : cells;
  const last = inner.findLastIndex(({ kind }) => kind === 'bar');
  if (!inner.slice(0, last).some(isFace)) return inner.filter(({ kind }, index) => kind !== 'bar' || index === last);
  return isTableRow ? inner.filter(({ kind }) => kind !== 'bar') : cells;
}

/** A column that was written from its exposed card, turned round. A count of hidden cards may still have come first. */
function turnedRound(cells: readonly Cell[], style: Style): Cell[] {
  const lead = firstFaceUp(cells, style);
  const start = cells.at(lead)?.kind === 'bar' ? lead + 1 : lead;
  const mirrored = (cell: Cell): Cell =>
    isPunctuation(cell) ? { ...cell, kind: cell.kind === 'open' ? 'close' : 'open' } : cell;
  return [...cells.slice(0, start), ...cells.slice(start).toReversed().map(mirrored)];
}

export function columnWords(column: TypedColumn, style: Style): ColumnWords {
  const written = withOneBar(column.cells.filter(({ kind }) => kind !== 'blank'));
  const cells = style.isExposedFirst ? turnedRound(written, style) : written;
  const bar = cells.findIndex(({ kind }) => kind === 'bar');
  const split = bar < 0 ? firstFaceUp(cells, style) : bar;
  const covered = withoutPunctuation(cells.slice(0, split));
  const rest = withoutPunctuation(cells.slice(bar < 0 ? split : split + 1));
  // The count may come last, as in "9S 8H (5 hidden)".
  if (covered.length === 0 && rest.at(-1)?.kind === 'count') covered.push(...rest.splice(-1));
  // One cell may hold several ranks, as "987" does.
  const faces = (cell: Cell): Word[] =>
    style.isExposedFirst ? faceWords(cell, style).reverse() : faceWords(cell, style);
  return { down: coveredWords(covered, style), up: rest.flatMap(faces) };
}
