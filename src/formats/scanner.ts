import { quoted } from '../base/english';
import { tagName } from '../game/tags';
import type { Card } from '../rules/card';
import { CARD_PATTERN, nearest, readCard } from '../rules/spelling';
import { errorToken, type Token, type Word } from './tokens';

const sticky = (source: string): RegExp => new RegExp(source, 'iy');
/** Any white space within one line. */
const SPACE = '[^\\S\\n]*';
const PILE_NAME = `(\\d{1,9}|stock|collected)${SPACE}:`;

/** What may stand between tokens: white space, commas, semicolons and move numbers. */
const SEPARATOR = sticky('[\\s,;\\u200B\\u2060]+|\\d{1,9}\\.+');
const TAG_START = sticky(`\\[${SPACE}([a-z][\\w-]*)${SPACE}[:=]?${SPACE}(["“”„'‘’]?)`);
const TAG_END = sticky(`${SPACE}\\]`);
const TAG_END_OF_LINE = sticky(`${SPACE}\\](?=${SPACE}(\\n|$))`);
const PILE = sticky(PILE_NAME);
const PILE_END = new RegExp(`[\\n{[]|\\b${PILE_NAME}|$`, 'gi');
const PILE_WORD = /\||\?\?|[^\s,;|]+/g;
const MORE_STOCK = sticky(`\\n${SPACE}(?:${CARD_PATTERN}|\\?\\?)`);
const SHIFT = sticky(
  `(\\d{1,9})${SPACE}(?:[-‐‑–—−]{1,2}>?|[→➡➝⟶>]\\uFE0F?)${SPACE}(\\d{1,9})(?:${SPACE}/${SPACE}(\\d{1,9}))?`,
);
const WORD_MOVE = sticky(`(deal|undo)|collect${SPACE}(\\d{1,9})`);
const MARKS = sticky(`${SPACE}[!?]{1,3}`);
const FIRST_NAMED = sticky(`\\s*=\\s*(${CARD_PATTERN})`);
const NEXT_NAMED = sticky(`\\s*,\\s*(${CARD_PATTERN})`);
const MOVE_END = sticky('(?=[\\s,;(){\\u200B\\u2060])|\\.(?!\\d)|$');
const JUNK = sticky('[^\\s,;(){}]+|[^]');
const NEXT_GAME = /^[^\S\n]*\[[^\S\n]*variant\b|$(?![^])/gim;

/** Far more than any packs hold, so that a huge line is refused without being cut up. */
const MOST_PILE_WORDS = 1000;

const unescaped = (text: string, quote: string): string => text.replace(new RegExp(`\\\\([\\\\${quote}])`, 'g'), '$1');

/** The signs that may close a tag's value. Word processors curl some quotes and leave others. */
function closersOf(opener: string): string {
  if (opener === '') return ']';
  if (opener === '"') return '"”';
  return /['‘’]/.test(opener) ? "'’" : '"“”';
}

/** Why a word that stands among moves cannot be read. */
export function notAMove(word: string): string {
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
  /** The offset of the first character that has not been read. */
  at: number;
  private readonly text: string;

  constructor(text: string, at = 0) {
    this.text = text;
    this.at = at;
  }

  next(): Token | undefined {
    while (this.take(SEPARATOR));
    const { at, text } = this;
    if (at >= text.length) return undefined;
    const sign = text[at];
    if (sign === '{') return this.comment();
    if (sign === '[') return this.tag();
    if (sign !== '(' && sign !== ')') return this.move() ?? this.pile() ?? this.junk(at);
    this.at++;
    return { kind: sign, at };
  }

  /** Passes over the rest of a game that is already refused. */
  skipGame(): void {
    this.at = this.find(NEXT_GAME);
  }

  skipLine(): void {
    this.at = this.find(/\n|$/g);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private find(pattern: RegExp): number {
    pattern.lastIndex = this.at;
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
      return errorToken(at, 'unclosed-comment', 'This comment has no closing "}"');
    }
    this.at = end + 1;
    return { kind: 'comment', at, text: unescaped(text.slice(at + 1, end), '}') };
  }

  private tag(): Token {
    const { at } = this;
    const start = this.take(TAG_START);
    const value = start ? this.tagValue(start[2]) : undefined;
    if (start && value !== undefined) return { kind: 'tag', at, name: tagName(start[1]), value, isQuoted: !!start[2] };
    this.at = at;
    this.skipLine();
    return errorToken(at, 'bad-tag', 'This tag is not complete: write it on one line, as in [Name "value"]');
  }

  /** Reads on to the end of a tag, if it has one on this line. */
  private tagValue(opener: string): string | undefined {
    const { at: first, text } = this;
    const stops = `${closersOf(opener)}\n`;
    let end = this.findUnescaped(stops, first);
    while (end < text.length && text[end] !== '\n') {
      this.at = opener ? end + 1 : end;
      // A curly quote ends a straight-quoted value only at the end of the line, since it may be part of the text.
      const isDoubtful = opener === '"' && text[end] !== '"';
      if (this.take(isDoubtful ? TAG_END_OF_LINE : TAG_END)) return unescaped(text.slice(first, end), '"');
      if (text[end] === '"') break;
      end = this.findUnescaped(stops, end + 1);
    }
    return undefined;
  }

  private pile(): Token | undefined {
    const { at } = this;
    const name = this.take(PILE)?.[1].toLowerCase();
    if (name === undefined) return undefined;
    const first = this.at;
    do this.at = this.find(PILE_END);
    while (name === 'stock' && this.take(MORE_STOCK));
    const words: Word[] = [];
    for (const match of this.text.slice(first, this.at).matchAll(PILE_WORD)) {
      if (words.length === MOST_PILE_WORDS) return errorToken(at, 'bad-layout', 'This line holds too many cards');
      words.push({ at: first + match.index, text: match[0] });
    }
    return { kind: 'pile', at, name, words };
  }

  private namedCards(): Card[] {
    const named: Card[] = [];
    for (let card = this.take(FIRST_NAMED); card; card = this.take(NEXT_NAMED)) named.push(readCard(card[1]) as Card);
    return named;
  }

  private move(): Token | undefined {
    const { at } = this;
    const shift = this.take(SHIFT);
    const word = shift ? null : this.take(WORD_MOVE);
    if (!shift && !word) return undefined;
    this.take(MARKS);
    const named = this.namedCards();
    this.take(MARKS);
    if (!this.take(MOVE_END)) return this.junk(this.text[this.at] === '=' ? this.at : at);
    if (shift) {
      const count = shift[3] ? Number(shift[3]) : undefined;
      return { kind: 'shift', at, from: Number(shift[1]) - 1, to: Number(shift[2]) - 1, count, named };
    }
    if (word?.[2]) return { kind: 'collect', at, column: Number(word[2]) - 1, named };
    return { kind: word?.[1].toLowerCase() === 'deal' ? 'deal' : 'undo', at, named };
  }

  private junk(at: number): Token {
    this.at = at;
    return errorToken(at, 'bad-token', notAMove(this.take(JUNK)?.[0] ?? ''));
  }
}
