// Cuts a line of a typed table into cells: cards, marks for hidden cards, numbers. Some stay undecided here, because
// only the whole table can tell whether `5` is a count or a rank, or `xx` one card or two.
import { type Card, makeCard, type Suit } from '../../rules/card';
import type { Word } from '../tokens';
import {
  CARD,
  cardIn,
  END,
  NUMBER,
  NUMBER_WORD,
  numberOf,
  pattern,
  RANK,
  RANK_WORD,
  rankIn,
  readByRules,
  type Rule,
  rule,
  SUIT,
  SUIT_SIGN,
  suitIn,
} from './vocabulary';

type CellMeaning = { readonly text: string } & (
  | { readonly kind: 'card'; readonly card: Card }
  | { readonly kind: 'rank'; readonly rank: number }
  /** A `count` is said to be of hidden cards. A `number` may be that, or ranks. */
  | { readonly kind: 'count' | 'number'; readonly value: number }
  /** Signs in a row that stand for hidden cards. */
  | { readonly kind: 'marks'; readonly length: number }
  /** A `blank` stands for no card, as `-` and `empty` do. */
  | { readonly kind: 'bar' | 'blank' | 'open' | 'close' | 'unknown' }
);

export type Cell = CellMeaning & Word;

const MARK = '[?#*·•∙●■□▒░▓█▯▮×🂠❓❔❌🎴🃏⬛⬜◼◾▪🟥-🟫]';
const HIDDEN =
  '(?:cards? )?(?:hidden|face[- ]?down|down|covered|unknown|closed|unseen|unturned|under(?:neath)?|beneath|below|fd)(?: ?cards?)?';
const FILLER = '(?:and|then|plus|with|has|face[- ]?up|up|showing|shown|visible|open|cards?)';
/** Unicode has a character for each card, in rows of sixteen, with a Knight between Jack and Queen. */
const PICTURED_CARD = '(?![🂬🂼🃌🃜])[🂡-🂮🂱-🂾🃁-🃎🃑-🃞]';

function picturedCard(text: string): Card {
  const code = (text.codePointAt(0) as number) - 0x1f0a0;
  const place = code % 16;
  return makeCard(place > 12 ? place - 1 : place, 'SHDC'[code >> 4] as Suit);
}

const EACH_RANK = pattern(RANK, 'g');
const EACH_CARD = pattern(`${RANK}${SUIT}|${SUIT_SIGN}${RANK}`, 'g');

/** The ranks of a text such as `KQJ1098`. */
export const ranksIn = (text: string): number[] => (text.match(EACH_RANK) ?? []).map(rankIn);

const card = (text: string): CellMeaning => ({ kind: 'card', text, card: cardIn(text) });
const count = ([text, number]: RegExpExecArray): CellMeaning[] => [{ kind: 'count', text, value: numberOf(number) }];
const plain =
  (kind: 'bar' | 'blank' | 'open' | 'close' | 'unknown') =>
  ([text]: RegExpExecArray): CellMeaning[] => [{ kind, text }];
const inOneSuit = (text: string, ranks: string, suit: string): CellMeaning[] =>
  ranksIn(ranks).map((rank) => ({ kind: 'card', text, card: makeCard(rank, suitIn(suit)) }));

const RULES: Rule<CellMeaning>[] = [
  rule('[\\s,;:+&=~/"“”\'`\\u200B\\u2060\\uFE0F]+', () => []),
  // 5 hidden, hidden: 5, (5), 5x, ?? x5, x5
  rule(`(?:(?:on top of|on|over) )?(${NUMBER}) ?${HIDDEN}${END}`, count),
  rule(`${HIDDEN}[ :=]+(${NUMBER})${END}(?!${SUIT_SIGN})`, count),
  rule(`[([<{] ?(${NUMBER}) ?[)\\]>}]`, count),
  rule(`(\\d\\d?)(?: ?[x×*] ?[?#]+|[x×*?#]| ×)(?!${MARK})${END}`, count),
  rule(`(?:[?#]+ ?[x×*] ?|[x×])(\\d\\d?)(?=[\\s,|]+${CARD})`, count),
  // 8S, 8S7S6S, KQJs, ♠KQJ, S8
  rule(CARD, ([text]) => [card(text)]),
  rule(`(?:(?:${RANK}${SUIT}){2,60}|(?:${SUIT_SIGN}${RANK}){2,60})${END}`, ([text]) =>
    (text.match(EACH_CARD) ?? []).map(card),
  ),
  rule(`(?!\\d\\d[cdhs])(${RANK}{2,13})(${SUIT})${END}`, ([text, ranks, suit]) => inOneSuit(text, ranks, suit)),
  rule(`(${SUIT_SIGN})(${RANK}{2,13})${END}`, ([text, suit, ranks]) => inOneSuit(text, ranks, suit)),
  rule(`[cdhs]${RANK}${END}`, ([text]) => [card(text)]),
  rule(PICTURED_CARD, ([text]) => [{ kind: 'card', text, card: picturedCard(text) }]),
  rule(`(?:\\d+|${NUMBER_WORD})${END}`, ([text]) => [{ kind: 'number', text, value: numberOf(text) }]),
  rule(`${RANK_WORD}${END}`, ([text]) => [{ kind: 'rank', text, rank: rankIn(text) }]),
  rule(`${RANK}{1,60}${END}`, ([text]) => ranksIn(text).map((rank) => ({ kind: 'rank', text, rank }))),
  rule(`${MARK}+|x+(?=${RANK}|${END})`, ([text]) => [{ kind: 'marks', text, length: [...text].length }]),
  rule(`\\[ *\\]|${HIDDEN}${END}`, ([text]) => [{ kind: 'marks', text, length: 1 }]),
  rule('[|¦│]+', plain('bar')),
  rule('[([<]', plain('open')),
  rule('[)\\]>]', plain('close')),
  rule(`[-‐‑–—―−_.→]+|(?:empty|none|nothing|gap|space|blank)${END}`, plain('blank')),
  rule(`${FILLER}${END}`, () => []),
  rule('[\\p{L}\\d]+|[^]', plain('unknown')),
];

export const cellsIn = (word: Word): Cell[] => readByRules(word, RULES);

export const isHidden = ({ kind }: Cell): boolean => kind === 'marks' || kind === 'count';

/** It stands for one card or more. */
export const holdsCards = (cell: Cell): boolean =>
  isHidden(cell) || cell.kind === 'card' || cell.kind === 'rank' || cell.kind === 'number';
