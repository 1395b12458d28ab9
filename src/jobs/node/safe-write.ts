import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Writes a file whole or not at all, so that a stop never leaves half a checkpoint. */
export function writeSafely(file: string, data: string | NodeJS.ArrayBufferView): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.part`, data);
  renameSync(`${file}.part`, file);
}

export const writeJson = (file: string, data: object): void => writeSafely(file, `${JSON.stringify(data)}\n`);
