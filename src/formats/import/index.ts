import { attempt, SpinneretError } from '../../base/error';
import { checkSize, LIMITS } from '../limits';
import { readGames, type Reading } from '../read';
import { decode, plainNewlines, unfenced } from '../text';
import { readKpat } from './kpat';
import { readPysol } from './pysol';
import { readSolvitaire } from './solvitaire';

const isPickle = (bytes: Uint8Array): boolean => bytes[0] === 0x80 && bytes[1] >= 2 && bytes[1] <= 5;

/** A log can open with a comment, so a brace is JSON only before a quoted key. */
const isJson = (text: string): boolean =>
  /^[^\S\n]*\{\s*("[^"\n]*"\s*:|\}\s*$)/m.test(text) && !/^\s*\[variant\b/im.test(text);

function importOf(source: Uint8Array | string): Reading | string {
  const save = (read: () => Reading): Reading => {
    checkSize(source.length, LIMITS.importBytes, 'This save');
    return read();
  };
  if (typeof source !== 'string' && isPickle(source)) return save(() => readPysol(source));
  const text = plainNewlines(typeof source === 'string' ? source : decode(source));
  checkSize(text.length, LIMITS.fileBytes, 'The text');
  const inner = unfenced(text);
  if (/^\s*<(\?xml|!doctype kpat|kpat|dealer)/i.test(inner))
    return save(() => readKpat(inner === text ? text : inner.trimStart()));
  if (isJson(inner)) return save(() => readSolvitaire(inner));
  if (text.slice(0, 1000).includes('\0'))
    throw new SpinneretError('not-text', 'This is neither a log nor a save that Spinneret reads');
  return text;
}

/** Reads a log, a PySolFC or KPat save, or a Solvitaire deal. The content decides which, never the file's name. */
export function* readAnything(source: Uint8Array | string): Generator<Reading> {
  const found = attempt(() => importOf(source));
  if (typeof found === 'string') yield* readGames(found);
  else yield found instanceof SpinneretError ? { error: found } : found;
}
