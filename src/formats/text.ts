import type { Place } from '../base/error';
import { checkSize, LIMITS } from './limits';

function encodingOf(bytes: Uint8Array): string {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0)) return 'utf-16le';
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** A file's text: UTF-8, UTF-16 as Notepad saves it, or else Windows-1252. */
export function decode(bytes: Uint8Array): string {
  checkSize(bytes.length, LIMITS.fileBytes, 'The file');
  try {
    // Streaming lets a file that was cut off in mid-character through, to be refused at the place where it ends.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // Without streaming, some versions of Node read this encoding as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

export const plainNewlines = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

/** Turns offsets into lines and columns. It goes on from the last answer, so a file full of faults is read only once. */
export function placeFinder(text: string): (offset: number) => Place {
  let line = 1;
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
