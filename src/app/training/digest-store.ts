// The digests, in a database of their own. All of it can be worked out again, so a failure to read or write is no fault.
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { connectionTo } from '../storage/connection';
import { type Digest, mistakesToRetry, type OwnTable } from './digest';

export interface Digested {
  /** Of the latest games of each variant, the latest first. */
  readonly digests: readonly Digest[];
  /** The tables that are in the queue of repeats, however old their games are. */
  readonly repeats: readonly OwnTable[];
  /** For each repeat that no game holds, when it was last looked for. */
  readonly sought: Readonly<Partial<Record<string, number>>>;
}

const STORE = 'digests';
/** A record of another shape takes another key. */
const KEY = 1;
const inTransaction = connectionTo('spinneret-digests', (fresh) => fresh.createObjectStore(STORE));

export const useDigests = defineStore('digests', () => {
  const held = shallowRef<Digested>({ digests: [], repeats: [], sought: {} });
  const isRead = shallowRef(false);
  const reading = inTransaction(STORE, 'readonly', (records) => records.get(KEY))
    .catch(() => undefined)
    .then((stored: Digested | undefined) => {
      held.value = stored ?? held.value;
      isRead.value = true;
    });

  function update(change: (now: Digested) => Partial<Digested>): void {
    held.value = { ...held.value, ...change(held.value) };
    inTransaction(STORE, 'readwrite', (records) => records.put(held.value, KEY)).catch(() => undefined);
  }

  return {
    held,
    isRead,
    read: (): Promise<void> => reading,
    update,
    /** The tables that can be puzzles, the latest game's first. */
    own: computed((): OwnTable[] => [...mistakesToRetry(held.value.digests), ...held.value.repeats]),
  };
});
