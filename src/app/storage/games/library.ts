import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Game } from '../../../game/tree';
import { readLog } from '../../../formats/read';
import { withTag } from '../../../game/tags';
import { titleOf } from '../../../game/title';
import { attempt, SpinneretError } from '../../../base/error';
import { download } from '../../ui/files';
import { useNotices } from '../../ui/notices';
import * as database from './database';
import { type GameRecord, isRecord, newId, recordOf } from './record';

/** One tab's hold on one game. Its id changes if another tab moves the same game on. */
export interface Slot {
  readonly kind: GameRecord['kind'];
  readonly id: { readonly value: string };
  save(game: Game): void;
}

/** A record's game, under the name that it has in the library. */
export function gameOf(record: GameRecord): Game {
  const game = readLog(record.log);
  if (titleOf(game) !== record.title) game.tags = withTag(game.tags, 'Title', record.title);
  return game;
}

export const useLibrary = defineStore('library', () => {
  const notices = useNotices();
  const records = shallowRef<readonly GameRecord[]>([]);
  /** Whatever is stored that cannot be read. It is never changed or deleted. */
  const damaged = shallowRef<readonly unknown[]>([]);
  const blocked = shallowRef(false);
  /** Games that storage refused, which live on here until the page closes. */
  const unsaved = new Map<string, GameRecord>();
  let queue: Promise<unknown> = Promise.all(
    database
      .unfinished()
      .map((write) => database.commit(write).catch(() => unsaved.set(write.record.id, write.record))),
  );

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.then(work);
    queue = result.catch(() => undefined);
    return result;
  }

  const downloadUnsaved = (): void =>
    download('unsaved-games', 'spider', [...unsaved.values()].map(({ log }) => log).join('\n'));
  const downloadDamaged = (): void => download('damaged-records', 'json', JSON.stringify(damaged.value, null, 2));

  function keepUnsaved(refused: readonly GameRecord[]): void {
    const text = 'This browser’s storage is full or blocked, so games are not being saved. You can play on.';
    if (refused.some(({ id }) => !unsaved.has(id)))
      notices.say({ text, action: { label: 'Download', run: downloadUnsaved } });
    for (const record of refused) unsaved.set(record.id, record);
  }

  function slotFor(kind: GameRecord['kind'], from?: GameRecord): Slot {
    const id = shallowRef(from?.id ?? newId());
    const writer = newId();
    let count = 0;
    const save = (game: Game): void => {
      const write = { record: recordOf(game, { id: id.value, rev: `${writer}:${++count}`, kind }), base: from?.rev };
      database.note(write);
      const commit = async (): Promise<void> => {
        const stored = await database.commit({ ...write, record: { ...write.record, id: id.value } });
        unsaved.delete(id.value);
        if (stored !== id.value)
          notices.say({
            text: 'Another tab has moved this game on, so this one goes on as a copy. Both are in the library.',
          });
        id.value = stored;
      };
      inTurn(commit).catch(() => keepUnsaved([write.record]));
    };
    return { kind, id, save };
  }

  async function open(id: string): Promise<{ game: Game; record: GameRecord } | undefined> {
    const stored = await inTurn(() => database.readOne(id)).catch(() => undefined);
    const record = unsaved.get(id) ?? stored;
    const game = isRecord(record) ? attempt(() => gameOf(record)) : undefined;
    if (isRecord(record) && game && !(game instanceof SpinneretError)) return { game, record };
    if (record === undefined) return undefined;
    damaged.value = [record];
    notices.say({
      text: `That saved game is damaged${game instanceof SpinneretError ? ` (${game.message})` : ''}. Its record is kept.`,
      action: { label: 'Download', run: downloadDamaged },
    });
    return undefined;
  }

  async function refresh(): Promise<void> {
    const stored = await inTurn(database.readAll).catch(() => undefined);
    const sound = new Map((stored ?? []).filter(isRecord).map((record) => [record.id, record]));
    blocked.value = stored === undefined;
    damaged.value = (stored ?? []).filter((value) => !isRecord(value));
    records.value = [...new Map([...sound, ...unsaved]).values()].sort((a, b) => b.updated - a.updated);
  }

  async function add(added: readonly GameRecord[]): Promise<void> {
    await inTurn(() => database.putAll(added)).catch(() => keepUnsaved(added));
    await refresh();
  }

  async function rename(record: GameRecord, title: string): Promise<void> {
    if (unsaved.has(record.id)) unsaved.set(record.id, { ...record, title });
    await inTurn(() =>
      database.change(record.id, (stored) => (isRecord(stored) ? { ...stored, title } : undefined)),
    ).catch(() => keepUnsaved([{ ...record, title }]));
    await refresh();
  }

  async function remove(record: GameRecord): Promise<void> {
    unsaved.delete(record.id);
    const latest = await inTurn(() => database.readOne(record.id)).catch(() => undefined);
    await inTurn(() => database.remove(record.id)).catch(() => undefined);
    notices.say({
      text: `Deleted “${record.title}”.`,
      action: { label: 'Undo', run: () => add([isRecord(latest) ? latest : record]) },
    });
    await refresh();
  }

  return { records, damaged, blocked, slotFor, open, refresh, add, rename, remove, downloadDamaged };
});
