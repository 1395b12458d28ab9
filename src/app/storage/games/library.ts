// What pages ask of the player's games.
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { attempt, SpinneretError } from '../../../base/error';
import type { Game } from '../../../game/tree';
import { download } from '../../ui/files';
import { useNotices } from '../../ui/notices';
import { Holdings, type Placed } from './holdings';
import { ownGamesAmong } from './game-identity';
import { freshRevision, type GameKind, gameOf, type GameRecord, isRecord, newId, recordOf } from './record';
import { useShelf } from './shelf';
import { type Slot, slotOn } from './slot';

export { gameOf, type Slot };

const newRecord = (game: Game, kind: GameKind): GameRecord =>
  recordOf(game, { id: newId(), rev: freshRevision(), kind });

function downloadRecords(values: readonly unknown[]): void {
  download('damaged-records', 'json', JSON.stringify(values, null, 2));
}

function reportDamage(stored: unknown, cause?: SpinneretError): void {
  useNotices().say({
    text: `That saved game is damaged${cause ? ` (${cause.message})` : ''}. Its record is kept.`,
    action: { label: 'Download', run: () => downloadRecords([stored]) },
  });
}

export const useLibrary = defineStore('library', () => {
  const shelf = useShelf();
  /** Games deleted in this tab, which can be brought back until it closes. */
  const deleted = shallowRef<readonly GameRecord[]>([]);
  let firstReading: Promise<void> | undefined;

  const refresh = (): Promise<void> => shelf.inTurn(shelf.rereadAll);

  /** Resolves once `records` is whole and has every save made so far. From then on it keeps itself up to date. */
  function load(): Promise<void> {
    firstReading ??= refresh();
    return shelf.inTurn(async () => firstReading);
  }

  async function open(id: string): Promise<{ game: Game; record: GameRecord } | undefined> {
    const stored = await shelf.inTurn(() => shelf.reread(id));
    if (stored === undefined) return undefined;
    if (!isRecord(stored)) {
      reportDamage(stored);
      return undefined;
    }
    const game = attempt(() => gameOf(stored));
    if (game instanceof SpinneretError) {
      reportDamage(stored, game);
      return undefined;
    }
    return { game, record: stored };
  }

  const add = (records: readonly GameRecord[]): Promise<Placed[]> => shelf.inTurn(() => shelf.placeAll(records));

  async function keep(game: Game, kind: GameKind): Promise<GameRecord> {
    const [placed] = await add([newRecord(game, kind)]);
    return placed.record;
  }

  /** The library's copy of a game, if it has one. */
  async function find(game: Game): Promise<GameRecord | undefined> {
    await load();
    const id = new Holdings(shelf.records).joinedToCopy(newRecord(game, 'study'))?.record.id;
    return id === undefined ? undefined : shelf.held(id);
  }

  async function remove({ id }: GameRecord): Promise<void> {
    const record = await shelf.inTurn(() => shelf.remove(id));
    if (record) deleted.value = [...deleted.value, record];
  }

  async function restore(record: GameRecord): Promise<void> {
    await add([record]);
    deleted.value = deleted.value.filter((other) => other !== record);
  }

  return {
    records: computed(() => shelf.records),
    ownGames: computed(() => ownGamesAmong(shelf.records)),
    damaged: computed(() => shelf.damaged),
    blocked: computed(() => shelf.blocked),
    deleted,
    load,
    refresh,
    open,
    find,
    add,
    keep,
    remove,
    restore,
    slotFor: (kind: GameKind, from?: GameRecord): Slot => slotOn(shelf, kind, from),
    rename: ({ id }: GameRecord, title: string): Promise<void> => shelf.inTurn(() => shelf.amend(id, { title })),
    setKind: ({ id }: GameRecord, kind: GameKind): Promise<void> => shelf.inTurn(() => shelf.amend(id, { kind })),
    downloadDamaged: (): void => downloadRecords(shelf.damaged),
  };
});
