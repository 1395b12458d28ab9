// This tab's copy of the library. It follows the database, hears of other tabs' changes, and holds the games that
// storage refused until they can be stored.
import { defineStore } from 'pinia';
import { computed, onScopeDispose, shallowReactive, shallowRef, triggerRef, watch } from 'vue';
import { connectionTo } from '../connection';
import { useUnsaved } from '../unsaved';
import { type Change, placing, saving, type Write } from './changes';
import type { Placed } from './duplicate-index';
import * as pending from './pending-writes';
import { askToKeepStorage } from '../persistence';
import { type GameRecord, isRecord } from './record';

const inTransaction = connectionTo('spinneret', (fresh) => fresh.createObjectStore('games', { keyPath: 'id' }));

/** Each record is copied on the page's own thread, so a large import goes in parts. */
const PUTS_AT_A_TIME = 50;

const changedAmong = (placed: readonly Placed[]): GameRecord[] =>
  placed.flatMap(({ record, outcome }) => (outcome === 'unchanged' ? [] : record));

export const useLibraryCache = defineStore('library-cache', () => {
  /** Vue is told once of each change to it, however many records that takes in. */
  const savedRef = shallowRef(new Map<string, GameRecord>());
  const saved = savedRef.value;
  /** Each with the stored version that it is to replace. */
  const unsaved = shallowReactive(new Map<string, Write>());
  /** Whatever is stored that cannot be read. It is never changed or deleted. */
  const damaged = shallowRef<readonly unknown[]>([]);
  const blocked = shallowRef(false);
  const get = (id: string): GameRecord | undefined => unsaved.get(id)?.record ?? savedRef.value.get(id);
  const records = computed(() =>
    [...new Set([...savedRef.value.keys(), ...unsaved.keys()])]
      .flatMap((id) => get(id) ?? [])
      .sort((a, b) => b.updated - a.updated),
  );

  let queue: Promise<unknown> = Promise.resolve();

  /** Work on the database is done in the order in which it was asked for. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.then(work);
    queue = result.catch(() => undefined);
    return result;
  }

  /** Gives whatever is stored under this id, sound or not. */
  async function reread(id: string): Promise<unknown> {
    const stored = await inTransaction('games', 'readonly', (games) => games.get(id)).catch(() => saved.get(id));
    if (isRecord(stored)) saved.set(id, stored);
    else saved.delete(id);
    triggerRef(savedRef);
    return get(id) ?? stored;
  }

  async function rereadAll(): Promise<void> {
    const stored = await inTransaction('games', 'readonly', (games) => games.getAll()).catch(() => undefined);
    blocked.value = stored === undefined;
    if (!stored) return;
    damaged.value = stored.filter((value) => !isRecord(value));
    saved.clear();
    for (const record of stored.filter(isRecord)) saved.set(record.id, record);
    triggerRef(savedRef);
  }

  const otherTabs = new BroadcastChannel('spinneret.library');
  otherTabs.onmessage = ({ data: ids }: MessageEvent<string[]>) => inTurn(() => Promise.all(ids.map(reread)));
  onScopeDispose(() => otherTabs.close());

  /** Makes a change in the database. Undefined, with nothing changed, if storage refuses. */
  async function store(change: Change): Promise<Placed[] | undefined> {
    const placed = await inTransaction('games', 'readwrite', async (games) => {
      const result = await change(games);
      const changed = changedAmong(result);
      for (let at = 0; at < changed.length; at += PUTS_AT_A_TIME)
        await Promise.all(changed.slice(at, at + PUTS_AT_A_TIME).map((record) => games.put(record)));
      return result;
    }).catch(() => undefined);
    if (!placed?.length) return placed;
    for (const { record } of placed) saved.set(record.id, record);
    triggerRef(savedRef);
    otherTabs.postMessage(changedAmong(placed).map(({ id }) => id));
    askToKeepStorage();
    return placed;
  }

  /** Makes a change in this tab alone. */
  async function hold(change: Change): Promise<Placed[]> {
    const placed = await change({ get: async (id) => get(id), getAll: async () => records.value });
    for (const record of changedAmong(placed))
      unsaved.set(record.id, { base: saved.get(record.id)?.rev, ...unsaved.get(record.id), record });
    return placed;
  }

  async function storeUnsaved(): Promise<void> {
    if (unsaved.size > 0 && (await store(placing([...unsaved.values()])))) unsaved.clear();
  }

  /** `id` is where the write's game lives by now. */
  async function save(write: Write, id = write.record.id): Promise<Placed> {
    const change = saving({ ...write, record: { ...write.record, id } });
    const stored = await store(change);
    if (stored) {
      pending.crossOff(write);
      unsaved.delete(id);
    }
    return (stored ?? (await hold(change)))[0];
  }

  /** While a game is unsaved, changes are made to this tab's copy, as that is later than the database. */
  async function apply(change: Change): Promise<Placed[]> {
    if (unsaved.size === 0) return (await store(change)) ?? hold(change);
    const placed = await hold(change);
    await storeUnsaved();
    return placed;
  }

  /** Gives back the record as it last stood. Fails, and changes nothing, if storage refuses. */
  async function remove(id: string): Promise<GameRecord | undefined> {
    await reread(id);
    const record = get(id);
    if (saved.has(id)) await inTransaction('games', 'readwrite', (games) => games.delete(id));
    pending.crossOffGame(id);
    unsaved.delete(id);
    saved.delete(id);
    triggerRef(savedRef);
    otherTabs.postMessage([id]);
    await storeUnsaved();
    return record;
  }

  const { retries } = useUnsaved();
  watch(
    () => unsaved.size > 0,
    (isUnsaved) => (isUnsaved ? retries.set('games', () => inTurn(storeUnsaved)) : retries.delete('games')),
  );
  for (const write of pending.unfinished()) void inTurn(() => save(write));

  return { records, unsaved, damaged, blocked, get, inTurn, reread, rereadAll, store, save, apply, remove };
});
