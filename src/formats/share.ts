import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { SpinneretError } from '../base/error';
import { checkSize, LIMITS } from './limits';

/** Share format 1: `1.`, then the log as UTF-8, raw-deflated, in URL-safe base64. */
const VERSION = '1.';
/** Deflate can grow a thousandfold, so the size is checked after each small piece. */
const PIECE = 1024;

export function packLog(log: string): string {
  const bytes = strToU8(log);
  checkSize(bytes.length, LIMITS.linkBytes, 'For a link, this game');
  return (
    VERSION +
    btoa(strFromU8(deflateSync(bytes, { level: 9 }), true)).replace(
      /[+/=]/g,
      (sign) => ({ '+': '-', '/': '_' })[sign] ?? '',
    )
  );
}

export function unpackLog(packed: string): string {
  if (!packed.startsWith(VERSION))
    throw new SpinneretError('bad-link', 'This link is damaged, or comes from a newer Spinneret');
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  try {
    const bytes = strToU8(atob(packed.slice(VERSION.length).replace(/-/g, '+').replace(/_/g, '/')), true);
    const inflate = new Inflate((piece, last) => {
      checkSize((size += piece.length), LIMITS.linkBytes, 'The game in this link');
      text += decoder.decode(piece, { stream: !last });
    });
    if (bytes.length === 0) throw new Error('empty');
    for (let at = 0; at < bytes.length; at += PIECE)
      inflate.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    return text;
  } catch (error) {
    if (error instanceof SpinneretError) throw error;
    throw new SpinneretError('bad-link', 'This link is cut off or damaged: copy the whole of it');
  }
}
