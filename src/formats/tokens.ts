import type { Card } from '../rules/card';
import { quoted } from '../base/english';
import { CARD_PATTERN, nearest, readCard } from '../rules/spelling';
import { tagName } from '../game/tags';

export type Token = { readonly at: number } & (
  | { readonly kind: 'tag'; readonly name: string; readonly value: string }
  | { readonly kind: 'pile'; readonly name: string; readonly cells: string; readonly cellsAt: number }
  | {
      readonly kind: 'shift';
      readonly from: number;
      readonly to: number;
      readonly count?: number;
      readonly named: Card[];
    }
  | { readonly kind: 'collect'; readonly column: number; readonly named: Card[] }
  | { readonly kind: 'deal' | 'undo'; readonly named: Card[] }
  | { readonly kind: 'comment'; readonly text: string }
  | { readonly kind: '(' | ')' }
  | { readonly kind: 'error'; readonly code: string; readonly message: string }
);

const sticky = (source: string): RegExp => new RegExp(source, 'iy');
const SPACE = '[^\\S\\n]*';
const PILE_NAME = `(\\d{1,9}|stock|collected)${SPACE}:`;

const GAP = sticky('[\\s,;\\u200B\\u2060]+|\\d{1,9}\\.+');
const TAG_START = sticky(`\\[${SPACE}([a-z][\\w-]*)${SPACE}[:=]?${SPACE}(["“”„'‘’]?)`);
const PILE = sticky(PILE_NAME);
const PILE_END = new RegExp(`[\\n{[]|\\b${PILE_NAME}|$`, 'gi');
const MORE_STOCK = sticky(`\\n${SPACE}(?:${CARD_PATTERN}|\\?\\?)`);
const SHIFT = sticky(
  `(\\d{1,9})${SPACE}(?:[-‐‑–—−]{1,2}>?|[→➡➝⟶>]\\uFE0F?)${SPACE}(\\d{1,9})(?:${SPACE}/${SPACE}(\\d{1,9}))?`,
);
const WORD = sticky(`(deal|undo)|collect${SPACE}(\\d{1,9})`);
const MARKS = sticky(`${SPACE}[!?]{1,3}`);
const FIRST_NAMED = sticky(`\\s*=\\s*(${CARD_PATTERN})`);
const NEXT_NAMED = sticky(`\\s*,\\s*(${CARD_PATTERN})`);
const MOVE_END = sticky('[\\s,;(){\\u200B\\u2060]|\\.(?!\\d)|$');
const JUNK = sticky('[^\\s,;(){}]+|[^]');
const NEXT_GAME = /^[^\S\n]*\[[^\S\n]*variant\b|$(?![^])/gim;

const unescaped = (text: string, quote: string): string => text.replace(new RegExp(`\\\\([\\\\${quote}])`, 'g'), '$1');

function junkMessage(word: string): string {
  if (word === '}') return 'This "}" closes no comment';
  if (word.startsWith('=')) return `${quoted(word)} does not name a card: write the cards that showed, as in "=QH,3S"`;
  if (/^collect$/i.test(word)) return '"collect" needs a column, as in "collect 4"';
  if (readCard(word))
    return `${quoted(word)} is a card: moves name columns, as in "4-7", and cards that showed follow "="`;
  const guess = /^[a-z]+$/i.test(word) && nearest(word, ['deal', 'undo', 'collect'], 2);
  return `${quoted(word)} is not a move. ${guess ? `Did you mean "${guess}"?` : 'Write "4-7", "4-7/2", "deal" or "undo"'}`;
}

/** Cuts a log into tokens. What it cannot read becomes an error token, and it goes on, to find the next game. */
export class Scanner {
  private at = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  next(): Token | undefined {
    while (this.take(GAP));
    const { at, text } = this;
    if (at >= text.length) return undefined;
    const sign = text[at];
    if (sign === '(' || sign === ')') return { kind: sign, at: this.at++ };
    if (sign === '{') return this.comment();
    return sign === '[' ? this.tag() : (this.move() ?? this.pile() ?? this.junk(at));
  }

  /** Passes over the rest of a game that is already refused. */
  skipGame(): void {
    this.at = this.find(NEXT_GAME, this.at);
  }

  skipLine(): void {
    this.at = this.find(/\n|$/g, this.at);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private find(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.exec(this.text)?.index ?? this.text.length;
  }

  /** The first of `signs` from here on that no backslash escapes. */
  private findUnescaped(signs: string, from: number): number {
    let at = from;
    while (at < this.text.length && !signs.includes(this.text[at]))
      at += this.text[at] === '\\' && this.text[at + 1] !== '\n' ? 2 : 1;
    return at;
  }

  private comment(): Token {
    const { at, text } = this;
    const end = this.findUnescaped('}', at + 1);
    if (end >= text.length) {
      this.skipGame();
      return { kind: 'error', at, code: 'unclosed-comment', message: 'This comment has no closing "}"' };
    }
    this.at = end + 1;
    return { kind: 'comment', at, text: unescaped(text.slice(at + 1, end), '}') };
  }

  private tag(): Token {
    const { at, text } = this;
    const start = this.take(TAG_START);
    if (start) {
      const closers = start[2] === '"' ? '"”' : /['‘’]/.test(start[2]) ? "'’" : start[2] ? '"“”' : ']';
      const first = this.at;
      for (let end = this.findUnescaped(`${closers}\n`, first); end < text.length && text[end] !== '\n';) {
        this.at = start[2] ? end + 1 : end;
        // A curly quote ends a straight-quoted value only at the end of the line, since it may be part of the text.
        const closes =
          start[2] === '"' && text[end] !== '"' ? sticky(`${SPACE}\\](?=${SPACE}(\\n|$))`) : sticky(`${SPACE}\\]`);
        if (this.take(closes))
          return { kind: 'tag', at, name: tagName(start[1]), value: unescaped(text.slice(first, end), '"') };
        if (text[end] === '"') break;
        end = this.findUnescaped(`${closers}\n`, end + 1);
      }
    }
    this.at = at;
    this.skipLine();
    return {
      kind: 'error',
      at,
      code: 'bad-tag',
      message: 'This tag is not complete: write it on one line, as in [Name "value"]',
    };
  }

  private pile(): Token | undefined {
    const { at } = this;
    const name = this.take(PILE)?.[1].toLowerCase();
    if (name === undefined) return undefined;
    const cellsAt = this.at;
    do this.at = this.find(PILE_END, this.at);
    while (name === 'stock' && this.take(MORE_STOCK));
    return { kind: 'pile', at, name, cellsAt, cells: this.text.slice(cellsAt, this.at) };
  }

  private move(): Token | undefined {
    const { at } = this;
    const shift = this.take(SHIFT);
    const word = shift ? null : this.take(WORD);
    if (!shift && !word) return undefined;
    this.take(MARKS);
    const named: Card[] = [];
    for (let card = this.take(FIRST_NAMED); card; card = this.take(NEXT_NAMED)) named.push(readCard(card[1]) as Card);
    this.take(MARKS);
    const end = this.at;
    if (!this.take(MOVE_END)) return this.junk(this.text[end] === '=' ? end : at);
    if (this.text[end] !== '.') this.at = end;
    if (shift)
      return {
        kind: 'shift',
        at,
        from: +shift[1] - 1,
        to: +shift[2] - 1,
        count: shift[3] ? +shift[3] : undefined,
        named,
      };
    if (word?.[2]) return { kind: 'collect', at, column: +word[2] - 1, named };
    return { kind: word?.[1].toLowerCase() === 'deal' ? 'deal' : 'undo', at, named };
  }

  private junk(at: number): Token {
    this.at = at;
    return { kind: 'error', at, code: 'bad-token', message: junkMessage(this.take(JUNK)?.[0] ?? '') };
  }
}
