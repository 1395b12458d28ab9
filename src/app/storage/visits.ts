// When the player was last on the pages that finish with a game, so that Home knows what is still to do.
import * as v from 'valibot';
import { inStorage, readJson } from './web-storage';

const KEY = 'spinneret.visits';
const VISITS = v.object({ '/follow': v.optional(v.number()), '/review': v.optional(v.number()) });
export type Visits = v.InferOutput<typeof VISITS>;

export const lastVisits = (): Visits => readJson('localStorage', KEY, VISITS) ?? {};

export function noteVisit(path: string): void {
  if (path in VISITS.entries)
    inStorage('localStorage', (storage) =>
      storage.setItem(KEY, JSON.stringify({ ...lastVisits(), [path]: Date.now() })),
    );
}
