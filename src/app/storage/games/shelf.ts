// This tab's picture of the library. It follows the database, hears of other tabs' changes, and holds the games that
// storage refused until the page closes.
import { defineStore } from 'pinia';
import { computed, onScopeDispose, shallowReactive, shallowRef } from 'vue';
import { download } from '../../ui/files';
import { useNotices } from '../../ui/notices';
import * as database from './database';
import { Holdings, type Placed } from './holdings';
import * as journal from './journal';
import { type GameRecord, isRecord } from './record';
import { type Write, writtenOver } from './record-write';

const NOT_SAVED = 'This browser’s storage is full or blocked, so games are not being saved. You can play on.';

export const useShelf = defineStore('shelf', () => {
  const saved = shallowReactive(new Map<string, GameRecord>());
  const unsaved = shallowReactive(new Map<string, GameRecord>());
  /** Whatever is stored that cannot be read. It is never changed or deleted. */
  const damaged = shallowRef<readonly unknown[]>([]);
  const blocked = shallowRef(false);
  const records = computed(() => [...new Map([...saved, ...unsaved]).values()].sort((a, b) => b.updated - a.updated));
  const held = (id: string): GameRecord | undefined => unsaved.get(id) ?? saved.get(id);

  let queue: Promise<unknown> = Promise.resolve();

  /** Work on the database is done in the order in which it was asked for. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.then(work);
    queue = result.catch(() => undefined);
    return result;
  }

  /** Gives whatever is stored under this id, sound or not. */
  async function reread(id: string): Promise<unknown> {
    const stored = await database.readOne(id).catch(() => saved.get(id));
    if (isRecord(stored)) saved.set(id, stored);
    else saved.delete(id);
    return unsaved.get(id) ?? stored;
  }

  async function rereadAll(): Promise<void> {
    const stored = await database.readAll().catch(() => undefined);
    blocked.value = stored === undefined;
    if (!stored) return;
    damaged.value = stored.filter((value) => !isRecord(value));
    saved.clear();
    for (const record of stored.filter(isRecord)) saved.set(record.id, record);
  }

  const otherTabs = new BroadcastChannel('spinneret.library');
  otherTabs.onmessage = ({ data: ids }: MessageEvent<string[]>) => inTurn(() => Promise.all(ids.map(reread)));
  onScopeDispose(() => otherTabs.close());

  function noteSaved(changed: readonly GameRecord[]): void {
    for (const record of changed) {
      saved.set(record.id, record);
      unsaved.delete(record.id);
    }
    otherTabs.postMessage(changed.map(({ id }) => id));
  }

  function downloadUnsaved(): void {
    download('unsaved-games', 'spider', [...unsaved.values()].map(({ log }) => log).join('\n'));
  }

  function noteRefused(placed: readonly Placed[]): void {
    const refused = placed.filter(({ outcome }) => outcome !== 'unchanged').map(({ record }) => record);
    if (refused.some(({ id }) => !unsaved.has(id)))
      useNotices().say({ text: NOT_SAVED, everywhere: true, action: { label: 'Download', run: downloadUnsaved } });
    for (const record of refused) unsaved.set(record.id, record);
  }

  /** `write` is the entry in the journal; `id` is where its game lives by now. */
  async function commit(write: Write, id = write.record.id): Promise<Placed> {
    const current = { ...write, record: { ...write.record, id } };
    try {
      const placed = await database.commit(current);
      journal.crossOff(write);
      unsaved.delete(id);
      noteSaved([placed.record]);
      return placed;
    } catch {
      const placed = writtenOver(current, held(id)) ?? new Holdings(records.value).place(current.record);
      noteRefused([placed]);
      return placed;
    }
  }

  async function placeAll(arrivals: readonly GameRecord[]): Promise<Placed[]> {
    try {
      const placed = await database.placeAll(arrivals);
      noteSaved(placed.filter(({ outcome }) => outcome !== 'unchanged').map(({ record }) => record));
      return placed;
    } catch {
      const holdings = new Holdings(records.value);
      const placed = arrivals.map((record) => holdings.place(record));
      noteRefused(placed);
      return placed;
    }
  }

  async function amend(id: string, change: Partial<GameRecord>): Promise<void> {
    const amendHere = (): void => {
      const before = held(id);
      if (before) noteRefused([{ record: { ...before, ...change }, outcome: 'updated' }]);
    };
    if (unsaved.has(id)) return amendHere();
    await database.amend(id, change).then((stored) => stored && noteSaved([stored]), amendHere);
  }

  /** Gives back the record as it last stood. Fails, and changes nothing, if storage refuses. */
  async function remove(id: string): Promise<GameRecord | undefined> {
    const isOnlyHere = unsaved.has(id) && !saved.has(id);
    const stored = isOnlyHere ? undefined : await database.remove(id);
    const record = unsaved.get(id) ?? stored;
    journal.crossOffGame(id);
    unsaved.delete(id);
    saved.delete(id);
    otherTabs.postMessage([id]);
    return record;
  }

  for (const write of journal.unfinished()) void inTurn(() => commit(write));

  return { records, damaged, blocked, held, inTurn, reread, rereadAll, commit, placeAll, amend, remove };
});
