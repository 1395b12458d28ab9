import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { SpinneretError } from '../base/error.ts';

const NOT_TEXT =
  'This is not UTF-8 text. If it is text, open it in its editor, choose Save As, and save it as UTF-8 (in a spreadsheet, "CSV UTF-8")';

export const encodingOf = (bytes: Uint8Array): string => getBOMEncoding(bytes) ?? 'utf-8';

/** The text of UTF-8, or of what a byte-order mark says. It sets no limit on size: that is for its caller. */
export function decode(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // UTF-16 with no mark can be valid UTF-8, but no text holds a zero.
    if (!text.includes('\0')) return text;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw new SpinneretError('not-text', NOT_TEXT);
}
