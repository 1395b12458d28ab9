// The one door for whatever a user brings: a log, a game typed in a form of its own, or another program's file.
// The content decides which, never the file's name.
import { attempt, SpinneretError } from '../../base/error';
import type { Game } from '../../game/tree';
import { decode } from '../decode';
import { unfenced } from '../fence';
import { checkSize, LIMITS } from '../limits';
import { readGames } from '../read-games';
import { type GameOrFault, type Reading, refusal, wholeGame } from '../reading';
import { plainNewlines } from '../text';
import { readLogsOrTyped } from '../typed';
import { readKpat } from './kpat';
import { refusePicture } from './picture';
import { readPysol } from './pysol';
import { readSolvitaire } from './solvitaire';

const isPickle = (bytes: Uint8Array): boolean => bytes[0] === 0x80 && bytes[1] >= 2 && bytes[1] <= 5;

const isXml = (text: string): boolean => /^\s*<(\?xml|!doctype kpat|kpat|dealer)/i.test(text);

/** A log can open with a comment, so a brace is JSON only before a quoted key. */
const isJson = (text: string): boolean =>
  /^[^\S\n]*\{\s*("[^"\n]*"\s*:|\}\s*$)/m.test(text) && !/^[^\S\n]*\[variant\b/im.test(text);

function readSave<Source extends Uint8Array | string>(
  source: Source,
  read: (source: Source) => GameOrFault,
): Reading[] {
  checkSize(source.length, LIMITS.importBytes, 'This save');
  return [{ ...read(source), warnings: [] }];
}

function readText(source: string): Iterable<Reading> {
  checkSize(source.length, LIMITS.fileBytes, 'The text');
  const text = plainNewlines(source);
  const inner = unfenced(text).text;
  if (isXml(inner)) return readSave(inner.trimStart(), readKpat);
  if (isJson(inner)) return readSave(inner, readSolvitaire);
  return readGames(text, readLogsOrTyped);
}

function readSource(source: unknown): Iterable<Reading> {
  if (typeof source === 'string') return readText(source);
  if (!(source instanceof Uint8Array))
    throw new SpinneretError('not-text', 'A game is given as text, or as the bytes of a file in a Uint8Array');
  checkSize(source.length, LIMITS.fileBytes, 'The file');
  refusePicture(source);
  return isPickle(source) ? readSave(source, readPysol) : readText(decode(source));
}

/** Each game of a text or of a file's bytes, at least one. Bad input never throws: it is a reading with an error. */
export function* readAnything(source: unknown): Generator<Reading> {
  const readings = attempt(() => readSource(source));
  if (readings instanceof SpinneretError) yield refusal(readings);
  else yield* readings;
}

/** The first game of a text or of a file's bytes, with its warnings. Bad input throws. */
export function readFirstGame(source: unknown): { game: Game; warnings: readonly string[] } {
  const [reading] = readAnything(source);
  return { game: wholeGame(reading), warnings: reading.warnings };
}
