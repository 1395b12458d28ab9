// Progress as text, for the library's export and import.
import * as v from 'valibot';
import { SpinneretError } from '../../../base/error';
import { useProgress } from '../progress';
import { mergedProgress } from './record';
import { LAST_BOX } from './spaced-queue';

const FORMAT = 1;

const number = v.pipe(v.number(), v.finite());
const box = v.object({ box: v.pipe(number, v.integer(), v.minValue(0), v.maxValue(LAST_BOX)), due: number });
const firstTry = v.object({ at: number, right: v.boolean(), difficulty: v.optional(number) });
const exported = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(FORMAT),
    solved: v.array(v.string()),
    drill: v.record(v.string(), box),
    firstTries: v.optional(v.record(v.string(), firstTry), {}),
    daily: v.optional(number, 0),
  }),
);

export const exportProgress = (): string => JSON.stringify({ format: FORMAT, ...useProgress().progress });

/** Joins exported progress to what this browser holds, and says whether that added anything. Bad text changes nothing. */
export function importProgress(text: string): boolean {
  const read = v.safeParse(exported, text);
  if (!read.success) {
    const cause = 'The progress in this file is damaged, or comes from a later version, so it was not imported';
    throw new SpinneretError('bad-progress', cause);
  }
  const store = useProgress();
  const before = exportProgress();
  store.progress = mergedProgress(store.progress, read.output);
  return exportProgress() !== before;
}
