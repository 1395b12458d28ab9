// Cuts a typed text into lines, and takes off what a spreadsheet or a forum wrapped round them.
import { parse } from 'csv-parse/browser/esm/sync';
import type { Word } from '../tokens';
import { cellsIn } from './cells';
import { COLUMN_WORD, pattern, START } from './vocabulary';

export interface TypedLine extends Word {
  /** Counted from 0, so that the blank lines between two others can be told. */
  readonly index: number;
}

/** Spaces in place of a text, which keeps the offsets of what follows it. */
export const blanked = (text: string): string => ' '.repeat(text.length);

/** A spreadsheet's rows without the quotes that it puts round some cells. Any other text is left as it is. */
function unquoted(text: string): string {
  if (!/(^|[,;\t])"/m.test(text)) return text;
  const [delimiter] = [',', ';', '\t'].sort((a, b) => text.split(b).length - text.split(a).length);
  const rows: string[][] = parse(text, {
    delimiter,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
  });
  const joined = rows.map((cells) => cells.join(delimiter)).join('\n');
  const isWhole = joined.trimEnd().split('\n').length === text.trimEnd().split('\n').length;
  return isWhole ? joined.replace(/(\[\w+)[,;]"/g, '$1 "') : text;
}

/** What forums and chats put round text that must keep its spaces. A fence on a line of its own may name a language. */
const FENCE =
  /(?:`{3}|~{3})[`~]{0,9}(?:[a-z]{3,12} *$)?|^ *`|`$|^(?:"""|''')$|\[\/?(?:code|pre|tt|font|quote|spoiler)(?:=[^\]\n]{0,40})?\]|<\/?(?:pre|code|tt)>|\{(?:code|noformat)\}/gim;

/** A text without its wrapping, and with plain spaces, digits and suits where a page or a chat had its own. */
export const unwrapped = (text: string): string =>
  unquoted(text.replace(FENCE, ''))
    .replace(/\p{Zs}/gu, ' ')
    .replace(/\uFE0F?\u20E3/g, '')
    .replaceAll('🔟', '10')
    .replace(/(?<=[\dajqkt]) ?:(?=club|diamond|heart|spade)(\w)\w{3,7}:/gi, '$1');

const BRACES = /\{(?:\\.|[^{}\\])*\}/g;
/** A comment in braces may run over several lines, which then count as one. */
const LINE = new RegExp(`(?:${BRACES.source}|[^\\n])*\\n?`, 'g');
/** The `>` of a quotation, and a bullet before a word or a label. Elsewhere a `*` or a `•` is a hidden card. */
const LEAD = /^ *(?:> ?)+|^ *[-*•–] +(?=\p{L}{3}|[\da-m]{1,2}[:.)]|\d+ *\|)/iu;
const BOLD = /\*\*(\w[\w :]{0,40})\*\*/g;

export function linesOf(text: string): TypedLine[] {
  const lines = [...text.matchAll(LINE)].map(({ 0: line, index: at }, index) => ({
    at,
    index,
    text: line.trimEnd().replace(BOLD, '  $1  ').replace(LEAD, blanked),
  }));
  return lines.filter((line) => /[^\s,;]/.test(line.text));
}

const NUMBER_SIGN = pattern(`${START}(?:deal|game|seed|${COLUMN_WORD}) *:? *$`);

/** Whether what follows a `#` is a remark, and not more cards. */
function isRemark(before: string, rest: string): boolean {
  if (/^\d/.test(rest) && NUMBER_SIGN.test(before)) return false;
  const cells = cellsIn({ at: 0, text: rest });
  const hasWords = /[aeiou]\p{L}\p{L}|\p{L}[eiou]/iu.test(rest) && !cells.some(({ kind }) => kind === 'card');
  const followsFaceUp = /^[^|]+\|\s*[^|\s][^|]*$/.test(before) && !rest.includes('|');
  return hasWords || followsFaceUp || cells.some(({ kind }) => kind === 'unknown');
}

/** `//` starts a comment, and so does a `#` that is no hidden card. */
function commentStart(text: string): number {
  if (/^\s*#+\s*$/.test(text)) return text.indexOf('#');
  for (const { 1: rest, index } of text.matchAll(/(?:#+|(?<!\S)\/\/)([^#]*)/g)) {
    if (text[index] === '/' || isRemark(text.slice(0, index), rest)) return index;
  }
  return text.length;
}

/** A line above the moves, apart from its comments. `{5}` is no comment, but five hidden cards. */
export function withoutComments(line: TypedLine): { line: TypedLine; comments: string[] } {
  const comments: string[] = [];
  const text = line.text.replace(BRACES, (braces) => {
    if (/^\{\d+\}$/.test(braces)) return braces;
    comments.push(braces.slice(1, -1).replace(/\\([\\}])/g, '$1'));
    return blanked(braces);
  });
  const start = commentStart(text);
  const comment = text.slice(start).replace(/^[#/]+|[,;\s]+$/g, '');
  // On a line of its own up here it is a heading, and is dropped as a title is.
  if (comment.trim() && text.slice(0, start).trim()) comments.push(comment.trim());
  return { line: { ...line, text: text.slice(0, start) }, comments };
}
