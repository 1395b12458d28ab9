// Progress as text, for the library's export and import.
import * as v from 'valibot';
import { SpinneretError } from '../../../base/error';
import { useProgress } from '../progress';
import { PROGRESS_SCHEMA, type ProgressRecord } from './progress-record';
import { lastSeen } from './spaced-queue';

const FORMAT = 1;
const EXPORTED = v.pipe(v.string(), v.parseJson(), v.object({ format: v.literal(FORMAT), ...PROGRESS_SCHEMA.entries }));

/** Every entry of both. Where both have one, the second is taken only if it `beats` the first. */
function joined<T>(
  first: Partial<Record<string, T>>,
  second: Partial<Record<string, T>>,
  beats: (second: T, first: T) => boolean,
): Partial<Record<string, T>> {
  const entries = new Map(Object.entries(first));
  for (const [id, entry] of Object.entries(second)) {
    const held = entries.get(id);
    if (entry && (!held || beats(entry, held))) entries.set(id, entry);
  }
  return Object.fromEntries(entries);
}

/** All that either record knows: each puzzle's earlier first try, and its later place in the queue. */
const mergedProgress = (a: ProgressRecord, b: ProgressRecord): ProgressRecord => ({
  solved: [...new Set([...a.solved, ...b.solved])],
  drill: joined(a.drill, b.drill, (second, first) => lastSeen(second) > lastSeen(first)),
  firstTries: joined(a.firstTries, b.firstTries, (second, first) => second.at < first.at),
  daily: Math.max(a.daily, b.daily),
});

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
