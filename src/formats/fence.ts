// A log is often pasted with the Markdown that it stood in.
import { quoted } from '../base/english';

const FENCE = /^[ \t]*(`{3,}|~{3,})/m;
const TAG_OR_COMMENT = /^[ \t]*(\{|\[\w+\s+["“])/m;
/** A move, a tag, a line of a layout, or words about the stock or the order of the cards. */
const GAME_TEXT =
  /(?<![\d-])\d\d? ?(-|–|→|->|to) ?\d\d?(?![\d-])|^\s*(deal|undo)\s*($|=)|^\s*(\[\w+ +["“]|(stock|collected) *:|move \d)|deals? (left|remain)|card first/i;
const LONGEST_LINE_SEARCHED = 500;

/** Of a log still inside Markdown, keeps what is fenced. Other lines are emptied, so that line numbers hold. */
export function unfenced(text: string): { text: string; warnings: string[] } {
  const firstFence = text.search(FENCE);
  if (firstFence < 0 || TAG_OR_COMMENT.test(text.slice(0, firstFence))) return { text, warnings: [] };
  const kept: string[] = [];
  let lost: string | undefined;
  let openMark: string | undefined;
  for (const line of text.split('\n')) {
    const mark = FENCE.exec(line)?.[1];
    const isFence = mark !== undefined && mark.startsWith(openMark ?? '');
    if (isFence) openMark = openMark ? undefined : mark;
    kept.push(openMark && !isFence ? line : '');
    if (!openMark && GAME_TEXT.test(line.slice(0, LONGEST_LINE_SEARCHED)))
      lost ??= `${quoted(line.trim())} on line ${kept.length}`;
  }
  const warnings = lost ? [`${lost} was not read, because it stands outside the Markdown fence.`] : [];
  return { text: kept.join('\n'), warnings };
}
