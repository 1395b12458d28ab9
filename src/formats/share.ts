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
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  return VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function inflated(bytes: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  const inflate = new Inflate((piece, isLast) => {
    size += piece.length;
    checkSize(size, LIMITS.linkBytes, 'The game in this link');
    text += decoder.decode(piece, { stream: !isLast });
  });
  for (let at = 0; at < bytes.length; at += PIECE)
    inflate.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  return text;
}

export function unpackLog(packed: string): string {
  if (!packed.startsWith(VERSION))
    throw new SpinneretError('bad-link', 'This link is damaged, or comes from a newer Spinneret');
  const base64 = packed.slice(VERSION.length).replaceAll('-', '+').replaceAll('_', '/');
  try {
    const bytes = strToU8(atob(base64), true);
    if (bytes.length > 0) return inflated(bytes);
  } catch (error) {
    if (error instanceof SpinneretError) throw error;
  }
  throw new SpinneretError('bad-link', 'This link is cut off or damaged: copy the whole of it');
}
