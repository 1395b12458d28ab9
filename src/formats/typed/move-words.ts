// Cuts a line of typed moves into items. What each means on the table is left to `play-moves.ts`.
import type { Card } from '../../rules/card';
import type { Move, Shift } from '../../rules/move';
import type { Word } from '../tokens';
import {
  CARD,
  cardIn,
  COLUMN_WORD,
  columnIn,
  END,
  NUMBER,
  numberOf,
  pattern,
  RANK,
  rankIn,
  readByRules,
  type Rule,
  rule,
} from './vocabulary';

/** Columns count from 0. A move names its source by a column, by the card that leads it, or by both. */
export interface TypedShift {
  readonly kind: 'shift';
  /** `dash` is the log's own form, which is always one legal move. The others may stand for a carry. */
  readonly form: 'dash' | 'words' | 'letters' | 'numbers';
  readonly from?: number;
  readonly lead?: Card;
  readonly to: number | Card;
  readonly count?: number;
  /** Two letters such as `ad` may be a card that turned. */
  readonly asCard?: Card;
}

export interface Swap {
  readonly kind: 'swap';
  readonly columns: readonly [number, number];
  /** How many cards leave each column, if the text says. */
  readonly counts?: readonly [number, number];
}

type MoveMeaning =
  | TypedShift
  | Swap
  | Exclude<Move, Shift>
  | { readonly kind: 'card'; readonly card: Card }
  | { readonly kind: 'rank'; readonly rank: number }
  | { readonly kind: 'comment' | 'unknown'; readonly text: string }
  | { readonly kind: 'undo' | '(' | ')' };

export type MoveItem = MoveMeaning & { readonly at: number };

const COLUMN = `(?:${COLUMN_WORD}\\.? ?#?|c(?=\\d))?(\\d{1,2}|[a-m])${END}`;
const DASH = '(?:[-‐‑–—−]{1,2}>?|[→➡➝⟶>]\\uFE0F?)';
const TO = '(?:on ?to|into|to|on)';
const MOVE = '(?:(?:moved?|mv|put|play|carry)[\\s,]+)?(?:the )?';
/** How many cards, after the columns: `/2`, `x2`, `(2)`, `, 2 cards`. */
const COUNT = `(?: ?[/x×] ?(\\d\\d?)${END}| ?\\((${NUMBER})(?: cards?)?\\)|,? (${NUMBER}) cards?${END}(?! from))?`;
/** A move must not run on into what could be more of it, as in `1-2-3`. */
const MOVE_END = `${END}(?![-/]\\d|\\.\\d)`;
const TURNED =
  '(?:turn(?:s|ed|ing)?|reveal(?:s|ed|ing)?|show(?:s|ed|ing)?|flip(?:s|ped|ping)?|uncover(?:s|ed|ing)?|expos(?:es|ed|ing)|got|gives)(?: (?:up|over))?(?: (?:the|an|a)(?= \\w))?';
const SHOWN = `(?:${TURNED}|${DASH}|=>?|:)[\\s:]*`;
const A_MOVE_OPENS = `\\s*(?:\\{|\\d+\\.? ?(?:${DASH}|${TO}|\\d)|(?:move|deal|undo|collect|swap)${END}|[a-m]{2}(?:[,)]| [a-m]{2}${END}))`;

const columnAt = (text: string): number => columnIn(text) - 1;
const countIn = (...texts: (string | undefined)[]): number | undefined => {
  const text = texts.find((other) => other !== undefined);
  return text === undefined ? undefined : numberOf(text);
};
const typedShift = (form: TypedShift['form'], from: string, to: string, count?: number): TypedShift => ({
  kind: 'shift',
  form,
  from: columnAt(from),
  to: columnAt(to),
  count,
});
const card = (text: string): MoveMeaning => ({ kind: 'card', card: cardIn(text) });
const comment = (text: string): MoveMeaning[] => (text.trim() ? [{ kind: 'comment', text: text.trim() }] : []);

const IS_CARD = pattern(`^${CARD}$`);
const EACH_CARD = pattern(CARD, 'g');

const RULES: Rule<MoveMeaning>[] = [
  // A whole line of two or three numbers: from, to, and how many.
  rule(
    '^\\s*(?:\\d+[.:)]\\s+)?(\\d\\d?)[\\s,;]+(\\d\\d?)(?:[\\s,;]+(\\d\\d?))?[\\s,;]*(?=$|#)',
    ([, from, to, count]) => [typedShift('numbers', from, to, countIn(count))],
  ),
  rule('^\\s*[-*•–]\\s|[\\s,;•\\u200B\\u2060]+', () => []),
  rule('\\{((?:\\\\.|[^{}\\\\])*)\\}', ([, text]) => [{ kind: 'comment', text: text.replace(/\\([\\}])/g, '$1') }]),
  rule('(?:#+|//)([^]*)', ([, text]) => comment(text)),
  // Headings and move numbers.
  rule('(?:my )?moves?(?: so far| played)? ?#?\\d* ?(?:[:.)]|$)|\\d{1,6}(?:\\.+|[:)](?=\\s))', () => []),
  rule(`(\\d\\d?) ?${DASH} ?(\\d\\d?)(?!${CARD})${COUNT}${MOVE_END}`, ([, from, to, ...count]) => [
    typedShift('dash', from, to, countIn(...count)),
  ]),
  rule(`move[\\s,]+${COLUMN}[\\s,]+${COLUMN}(?:[\\s,]+(\\d\\d?)${END}(?![.:)]))?`, ([, from, to, count]) => [
    typedShift('words', from, to, countIn(count)),
  ]),
  rule(
    `${MOVE}(?:(${NUMBER}) cards? |(${NUMBER}) (?=from))?(?:from )?${COLUMN}(?:\\s+${TO}\\s+| ?${DASH} ?)${COLUMN}${COUNT}${MOVE_END}`,
    ([, cards, bare, from, to, ...count]) => [typedShift('words', from, to, countIn(cards, bare, ...count))],
  ),
  rule(
    `${MOVE}(${CARD})(?: (?:from|in) ${COLUMN})? ${TO} (?:the )?(?:(${CARD})(?: in ${COLUMN})?|${COLUMN})`,
    ([, lead, from, target, targetColumn, to]) => [
      {
        kind: 'shift',
        form: 'words',
        lead: cardIn(lead),
        from: from ? columnAt(from) : undefined,
        to: (targetColumn ?? to) ? columnAt(targetColumn ?? to) : cardIn(target),
      },
    ],
  ),
  rule(`([a-m])(\\d\\d?) ?= ?([a-m])(\\d\\d?)${END}`, ([, first, firstCount, second, secondCount]) => [
    { kind: 'swap', columns: [columnAt(first), columnAt(second)], counts: [Number(firstCount), Number(secondCount)] },
  ]),
  rule(`(?:swap ${COLUMN}(?: and | with |[ ,-]+)${COLUMN}|${COLUMN} ?(?:<-+>|↔) ?${COLUMN})`, ([, ...columns]) => {
    const [first, second] = columns.filter(Boolean).map(columnAt);
    return [{ kind: 'swap', columns: [first, second] }];
  }),
  rule(`(?:deal|draw|new row)(?: (?:a |the )?(?:new |next )?(?:row|cards)| #?[1-6](?= *(?::|$)))?${END}`, () => [
    { kind: 'deal' },
  ]),
  rule(`(?:undo|take back)${END}`, () => [{ kind: 'undo' }]),
  rule(`collect ?${COLUMN}`, ([, column]) => [{ kind: 'collect', column: columnAt(column) }]),
  rule(`${MOVE}([a-m])([a-m])(?:/?(\\d\\d?))?${END}`, ([text, from, to, count]) => [
    { ...typedShift('letters', from, to, countIn(count)), asCard: IS_CARD.test(text) ? cardIn(text) : undefined },
  ]),
  // The cards that showed.
  rule(`[([] ?(?:${SHOWN})?((?:${CARD}[ ,]{0,3}){1,20})[)\\]]`, ([, cards]) =>
    (cards.match(EACH_CARD) ?? []).map(card),
  ),
  rule(`(?:${SHOWN})?(${CARD})`, ([, text]) => [card(text)]),
  rule(`(?:\\((?:${SHOWN})?(${RANK})\\)|(?:${SHOWN})?(${RANK})${MOVE_END})`, ([, inBrackets, bare]) => [
    { kind: 'rank', rank: rankIn(inBrackets ?? bare) },
  ]),
  // Brackets hold a variation if they open with a move, and else a comment.
  rule(`\\((?!${A_MOVE_OPENS})([^()]+)\\)`, ([, text]) => comment(text)),
  rule('[()]', ([sign]) => [{ kind: sign as '(' | ')' }]),
  rule(`[<>!?.:|]|[-–](?= )|(?:and|then|next|move)${END}`, () => []),
  rule('[^\\s,;(){}]+|[^]', ([text]) => [{ kind: 'unknown', text }]),
];

export const moveItemsIn = (word: Word): MoveItem[] => readByRules(word, RULES);

export const isMoveItem = ({ kind }: MoveItem): boolean => ['shift', 'swap', 'deal', 'undo', 'collect'].includes(kind);

/** Words that are no move. English has many words of two letters, so those count as moves only among their kind. */
export function isProse(items: readonly MoveItem[]): boolean {
  if (!items.some(({ kind }) => kind === 'unknown')) return false;
  const first = items.find(({ kind }) => kind !== 'comment');
  if (first?.kind === 'shift') return first.form === 'letters' && items[1]?.kind === 'unknown';
  return !first || !isMoveItem(first);
}
