// How people write numbers, ranks, suits and cards. Each pattern is source text, for a case-blind Unicode RegExp.
import { type Card, makeCard, RANKS, type Suit } from '../../rules/card';
import { readSuits } from '../../rules/spelling';
import type { Word } from '../tokens';

export const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `iu${flags}`);

/** The edges of a word. */
export const START = '(?<![\\p{L}\\d])';
export const END = '(?![\\p{L}\\d])';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve thirteen'.split(' ');
const TENS_WORDS = 'twenty thirty forty fifty sixty seventy'.split(' ');
export const NUMBER_WORD = `(?:${[...NUMBER_WORDS, ...TENS_WORDS].join('|')})`;
export const NUMBER = `(?:\\d{1,4}|${NUMBER_WORD}|none|no)`;

/** The value of a text that matches `NUMBER`. */
export function numberOf(text: string): number {
  const word = text.toLowerCase();
  if (/^\d/.test(word)) return Number(word);
  if (TENS_WORDS.includes(word)) return 20 + 10 * TENS_WORDS.indexOf(word);
  return Math.max(0, NUMBER_WORDS.indexOf(word));
}

export const RANK_WORDS = ['ace', ...NUMBER_WORDS.slice(2, 11), 'jack', 'queen', 'king'];
export const RANK_WORD = `(?:${RANK_WORDS.join('|')})`;
/** `0` is a Ten, to those who like every card to take two characters. */
export const RANK = '(?:10|[02-9atjqk])';

/** From 1 for an Ace to 13 for a King. */
export function rankIn(text: string): number {
  const word = text.toLowerCase();
  if (RANK_WORDS.includes(word)) return RANK_WORDS.indexOf(word) + 1;
  if (/^\d+$/.test(word)) return Number(word) || 10;
  return RANKS.indexOf(word.toUpperCase()) + 1;
}

export const SUIT_SIGN = '(?:[♣♧♦♢♥♡❤♠♤][\\uFE0E\\uFE0F]?)';
export const SUIT_WORD = '(?:(?:club|diamond|heart|spade)s?)';
export const SUIT = `(?:[cdhs]|${SUIT_SIGN})`;

/** The suit of a letter, a sign or a name. */
export const suitIn = (text: string): Suit => (readSuits(text[0]) as Suit[])[0];

/** `8S`, `♠8`, `8 ♠`, `eight of spades`. */
export const CARD = `(?:(?:${RANK}|${RANK_WORD})(?: of | )?${SUIT_WORD}|${RANK}${SUIT}|${SUIT_SIGN}${RANK}|${RANK} ${SUIT_SIGN})${END}`;

const RANK_FIRST = pattern(`^(${RANK_WORD}|${RANK})(?: of | )?(.+)`);
const SUIT_FIRST = pattern(`^(${SUIT})(.+)`);

/** The card of a text that matches `CARD`, or that gives a suit and then a rank. */
export function cardIn(text: string): Card {
  const rankFirst = RANK_FIRST.exec(text);
  if (rankFirst) return makeCard(rankIn(rankFirst[1]), suitIn(rankFirst[2]));
  const [, suit, rank] = SUIT_FIRST.exec(text) as RegExpExecArray;
  return makeCard(rankIn(rank), suitIn(suit));
}

export const COLUMN_WORD = '(?:columns?|col|pile|stack|tableau)';

/** Counted from 1, whether it is written as a number or as a letter from `a`. */
export function columnIn(text: string): number {
  const isLetter = /^[a-z]$/i.test(text);
  return isLetter ? parseInt(text, 36) - 9 : numberOf(text);
}

/** One kind of thing that may come next in a text. */
export type Rule<Item> = readonly [RegExp, (match: RegExpExecArray) => Item[]];

export const rule = <Item>(source: string, read: Rule<Item>[1]): Rule<Item> => [pattern(source, 'y'), read];

/** Reads a text from its start, each time by the first rule that fits. The last rule must fit anything. */
export function readByRules<Item>({ at, text }: Word, rules: readonly Rule<Item>[]): (Item & { at: number })[] {
  const items: (Item & { at: number })[] = [];
  let offset = 0;
  while (offset < text.length) {
    for (const [expression, read] of rules) {
      expression.lastIndex = offset;
      const match = expression.exec(text);
      if (!match) continue;
      for (const item of read(match)) items.push({ ...item, at: at + offset });
      offset += match[0].length;
      break;
    }
  }
  return items;
}
