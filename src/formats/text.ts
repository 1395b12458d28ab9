import type { Place } from '../base/error';

export const plainNewlines = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

/** Turns offsets into lines and columns. It goes on from the last answer, so a file full of faults is read only once. */
export function placeFinder(text: string, firstLine = 1): (offset: number) => Place {
  let line = firstLine;
  let lineStart = 0;
  return (offset) => {
    while (lineStart > offset) {
      line--;
      lineStart = lineStart < 2 ? 0 : text.lastIndexOf('\n', lineStart - 2) + 1;
    }
    for (let at = text.indexOf('\n', lineStart); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) {
      line++;
      lineStart = at + 1;
    }
    return { line, column: offset - lineStart + 1 };
  };
}
