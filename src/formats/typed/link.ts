// A pasted link to one of the app's pages, wherever that copy of the app is served.
import { SpinneretError } from '../../base/error';
import { readVariant } from '../../rules/spelling';
import { dealAt } from '../deal-link';
import { unpackLog } from '../share';
import { writeLog } from '../write';

/** Mail may have broken a long link into lines. */
const PACKED =
  /(?:(?:[?&]|&amp;)g=|^\s*(?=\d+\.[\w-]{20,}\s*$))(\d+\.[\w-]*(?:\n[\w-]{20,}(?=\n|$))*)(\n[\w-]+(?=&m=|\s*$))?/;
const DEALT = /#\/play\?(\S*\bdeal=[^\s)>\]]*)/;
const PAGE = /#\/(?:review|play)(\?\S{0,200}\bid=|\/\S)/;

/** A short last line may be the end of the link, or a word of its sender's. */
function unpackWithEnding(packed: string, ending: string): string {
  try {
    return unpackLog(packed.replaceAll('\n', ''));
  } catch {
    return unpackLog((packed + ending).replaceAll('\n', ''));
  }
}

/** The log that a link in this text holds. Undefined if there is no link. */
export function logOfLink(text: string): string | undefined {
  const packed = PACKED.exec(text);
  if (packed) return unpackWithEnding(packed[1], packed[2] ?? '');
  const query = DEALT.exec(text)?.[1];
  if (query) {
    const fields = Object.fromEntries(new URLSearchParams(query.replaceAll('&amp;', '&')));
    return writeLog(dealAt(fields, readVariant(fields.variant ?? 'spider')));
  }
  if (!PAGE.test(text)) return undefined;
  throw new SpinneretError(
    'bad-link',
    'This link only names a game, and does not hold it. Open the link, and press Share for one that does',
  );
}
