// The file that `simulate --out` writes. All that can go wrong with it is found before any game is played.
import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { counted } from '../base/english';
import { attempt, SpinneretError } from '../base/error';
import { decode } from '../formats/decode';
import { LIMITS } from '../formats/limits';
import { writeSafely } from '../jobs/node/safe-write';
import { readRun } from './read-run';
import { type Run, runCsv } from './runs';

/** Each deal's result is noted here as it comes, so that a run which is stopped can go on. */
export const checkpointOf = (out: string): string => `${out}.progress`;

/** What writing to this path would lose: nothing, a run, or some other file. Throws if no file can be there. */
export function contentsAt(out: string): Run | 'nothing' | 'other' {
  const stats = statSync(out, { throwIfNoEntry: false });
  if (/[\\/]$/.test(out) || (stats && !stats.isFile()))
    throw new SpinneretError('file', 'This is a folder or a device: give --out the name of a file');
  if (!stats?.size) return 'nothing';
  if (stats.size > LIMITS.fileBytes) return 'other';
  const run = attempt(() => readRun(decode(readFileSync(out))));
  return run instanceof SpinneretError ? 'other' : run;
}

export function occupiedError(contents: Run | 'other'): SpinneretError {
  const what =
    contents === 'other' ? 'This file exists' : `This file holds another run, of ${counted(contents.games, 'deal')}`;
  return new SpinneretError('file', `${what}. Choose another name, or add --force to replace it`);
}

/** Makes the checkpoint, and so proves that its folder can be written to. */
export function openCheckpoint(out: string): void {
  mkdirSync(dirname(out), { recursive: true });
  appendFileSync(checkpointOf(out), '');
}

export function writeRun(out: string, run: Run, asCsv: boolean): void {
  const text = asCsv || /\.csv$/i.test(out) ? runCsv(run) : JSON.stringify(run);
  writeSafely(out, `${text}\n`);
  rmSync(checkpointOf(out), { force: true });
}
