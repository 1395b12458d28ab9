// What pages ask of the player's games.
import { defineStore, storeToRefs } from 'pinia';
import * as v from 'valibot';
import { computed } from 'vue';
import { attempt, SpinneretError } from '../../../base/error';
import type { Game } from '../../../game/tree';
import { download } from '../../ui/files';
import { useNotices } from '../../ui/notices';
import { stored } from '../stored';
import { amending, placing } from './changes';
import { DuplicateIndex, type Placed } from './duplicate-index';
import { ownGamesAmong } from './game-identity';
import { gameWriter, type GameWriter } from './game-writer';
import { useLibraryCache } from './library-cache';
import { type GameKind, gameOf, type GameRecord, isRecord, newRecord, RECORD } from './record';

export const downloadDamaged = (values: readonly unknown[]): void =>
  download('damaged-records', 'json', JSON.stringify(values, null, 2));

export const useLibrary = defineStore('library', () => {
  const cache = useLibraryCache();
  const { records, damaged, blocked } = storeToRefs(cache);
  /** Games deleted in this tab, which can be brought back until it closes. */
  const deleted = stored('deleted', () => ({ games: [] }), v.object({ games: v.array(RECORD) }), 'sessionStorage');
  let isLoaded = false;

  /** Resolves once `records` is whole and has every save made so far. From then on it keeps itself up to date. */
  const load = (): Promise<void> =>
    cache.inTurn(async () => {
      if (!isLoaded) await cache.rereadAll();
      isLoaded = !blocked.value;
    });

  async function open(id: string): Promise<{ game: Game; record: GameRecord } | undefined> {
    const value = await cache.inTurn(() => cache.reread(id));
    if (value === undefined) return undefined;
    const found = isRecord(value) ? attempt(() => ({ game: gameOf(value), record: value })) : undefined;
    if (found && !(found instanceof SpinneretError)) return found;
    useNotices().say({
      text: `That saved game is damaged${found ? ` (${found.message})` : ''}. Its record is kept.`,
      action: { label: 'Download', run: () => downloadDamaged([value]) },
    });
    return undefined;
  }

  function add(added: readonly GameRecord[]): Promise<Placed[]> {
    if (cache.unsaved.size > 0) void load();
    return cache.inTurn(() => cache.apply(placing(added.map((record) => ({ record })))));
  }

  const keep = async (game: Game, kind: GameKind): Promise<GameRecord> =>
    (await add([newRecord(game, kind)]))[0].record;

  const copyOf = (game: Game, kind: GameKind): GameRecord | undefined =>
    new DuplicateIndex(records.value).copyOf(newRecord(game, kind))?.held.record;

  /** The library's copy of a game, if it has one. */
  const find = (game: Game): Promise<GameRecord | undefined> => load().then(() => copyOf(game, 'study'));

  const amend = ({ id }: GameRecord, fields: Partial<GameRecord>): Promise<unknown> =>
    cache.inTurn(() => cache.apply(amending([id], () => fields)));

  /** Where the library has this game of the player's, or its beginning, `revise` gives what it is to have instead. */
  function correct(game: Game, revise: (kept: Game) => Game): Promise<void> {
    void load();
    return cache.inTurn(async () => {
      const copy = copyOf(game, 'played');
      if (copy?.kind !== 'played' || copy.moves > newRecord(game, 'played').moves) return;
      const revised = newRecord(revise(gameOf(copy)), 'played');
      const { id, created, title } = copy.named ? copy : { ...copy, title: revised.title };
      await cache.apply(amending([id], () => ({ ...revised, id, created, title })));
    });
  }

  async function remove({ id }: GameRecord): Promise<void> {
    const record = await cache.inTurn(() => cache.remove(id));
    if (record) deleted.value.games.push(record);
  }

  async function restore(record: GameRecord): Promise<void> {
    // The database cannot store Vue's proxy.
    await add([{ ...record }]);
    deleted.value.games = deleted.value.games.filter(({ id, rev }) => id !== record.id || rev !== record.rev);
  }

  return {
    records,
    ownGames: computed(() => ownGamesAmong(records.value)),
    damaged,
    blocked,
    deleted: computed(() => deleted.value.games),
    load,
    refresh: (): Promise<void> => cache.inTurn(cache.rereadAll),
    open,
    find,
    add,
    keep,
    correct,
    remove,
    restore,
    isUnsaved: ({ id }: GameRecord): boolean => cache.unsaved.has(id),
    writerFor: (kind: GameKind, from?: GameRecord): GameWriter => gameWriter(cache, kind, from),
    rename: (record: GameRecord, title: string): Promise<unknown> => amend(record, { title, named: Date.now() }),
    setKind: (record: GameRecord, kind: GameKind): Promise<unknown> => amend(record, { kind }),
  };
});
