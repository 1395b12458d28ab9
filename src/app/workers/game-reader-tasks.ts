// Reads what a player pastes or imports. A game's tree cannot cross to the page cheaply, so all that comes out is text.
import type { SpinneretError } from '../../base/error';
import { decode } from '../../formats/decode';
import { readAnything } from '../../formats/import';
import { LIMITS } from '../../formats/limits';
import { Places } from '../../formats/places';
import { readSection } from '../../formats/read-games';
import type { Reading } from '../../formats/reading';
import { sectionsOf } from '../../formats/sections';
import { plainNewlines } from '../../formats/text';
import { writeLog } from '../../formats/write';
import { titleOf } from '../../game/title';
import { endOf } from '../../game/tree';
import { unpacked } from '../storage/games/archive';

/** An error loses its own fields on the way. */
export type Fault = Pick<SpinneretError, 'code' | 'message' | 'line' | 'column'>;

export interface WrittenReading extends Pick<Reading, 'warnings' | 'sketch'> {
  readonly written?: { readonly log: string; readonly title: string; readonly moves: number };
  readonly fault?: Fault;
}

export type Imported = ReturnType<typeof unpacked> & Pick<WrittenReading, 'warnings' | 'fault'>;

const GAMES_BETWEEN_REPORTS = 20;

const faultOf = (error?: SpinneretError): Fault | undefined =>
  error && { code: error.code, message: error.message, line: error.line, column: error.column };

/** Game by game, since the limit on the size of a log does not hold for a whole library. */
function* readLargeBackup(bytes: Uint8Array): Generator<Reading> {
  const text = plainNewlines(decode(bytes));
  const places = new Places(text);
  for (const section of sectionsOf(text)) yield readSection(section, places);
}

/** Each log has one Variant tag, which is near enough for a progress bar. */
const gamesIn = (bytes: Uint8Array): number => new TextDecoder().decode(bytes).match(/\[Variant /g)?.length ?? 1;

export const gameReaderTasks = {
  readings: (source: string | Uint8Array): WrittenReading[] =>
    Array.from(readAnything(source), ({ game, error, warnings, sketch }) => ({
      written: game && { log: writeLog(game), title: titleOf(game), moves: endOf(game.root).ply },
      fault: faultOf(error),
      warnings,
      sketch,
    })),

  /** A file's games as records of the library. Only a backup may be past the limit on files. */
  records(bytes: Uint8Array, onProgress: (share: number) => unknown): Imported[] {
    const expected = gamesIn(bytes);
    const readings = bytes.length > LIMITS.fileBytes ? readLargeBackup(bytes) : readAnything(bytes);
    return Array.from(readings, ({ game, error, warnings }, at) => {
      if (at % GAMES_BETWEEN_REPORTS === 0) onProgress(Math.min(1, at / expected));
      return { ...(error ? { fault: faultOf(error) } : unpacked(game)), warnings };
    });
  },
};
