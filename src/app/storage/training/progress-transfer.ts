// Progress as text, for the library's export and import.
import * as v from 'valibot';
import { SpinneretError } from '../../../base/error';
import { useProgress } from '../progress';
import { mergedProgress, PROGRESS_SCHEMA } from './progress-record';

const FORMAT = 1;
const EXPORTED = v.pipe(v.string(), v.parseJson(), v.object({ format: v.literal(FORMAT), ...PROGRESS_SCHEMA.entries }));

export const exportProgress = (): string => JSON.stringify({ format: FORMAT, ...useProgress().progress });

/** Joins exported progress to what this browser holds, and says whether that added anything. Bad text changes nothing. */
export function importProgress(text: string): boolean {
  const read = v.safeParse(EXPORTED, text);
  if (!read.success) {
    const cause = 'The progress in this file is damaged, or comes from a later version, so it was not imported';
    throw new SpinneretError('bad-progress', cause);
  }
  const store = useProgress();
  const before = exportProgress();
  store.progress = mergedProgress(store.progress, read.output);
  return exportProgress() !== before;
}
