import { computed, shallowRef } from 'vue';
import type { Game } from '../../../game/tree';
import { useNotices } from '../../ui/notices';
import { offerBackup } from '../backup-offer';
import { type Write, writerOf } from './changes';
import type { useLibraryCache } from './library-cache';
import * as pending from './pending-writes';
import { type GameKind, type GameRecord, newId, recordOf } from './record';

/** Saves one page's versions of one game. */
export interface GameWriter {
  /** It changes when a save joins a copy that is already held, or has to go on apart from it. */
  readonly id: { readonly value: string };
  /** The record, when its latest version or its name is not this page's. */
  readonly changedElsewhere: { readonly value: GameRecord | undefined };
  save(game: Game): void;
}

const WENT_APART: Record<GameKind, string> = {
  played: 'Two tabs have played this game differently. Both versions are in the library, and it counts once.',
  study: 'This line is kept as a study of its own. The game that it came from is unchanged.',
};

export function gameWriter(cache: ReturnType<typeof useLibraryCache>, kind: GameKind, from?: GameRecord): GameWriter {
  const id = shallowRef(from?.id ?? newId());
  const writer = newId();
  let count = 0;

  async function commit(write: Write): Promise<void> {
    const { record, outcome } = await cache.save(write, id.value);
    if (outcome === 'added' && record.id !== id.value) useNotices().say({ text: WENT_APART[kind] });
    if (kind === 'played' && record.won) void offerBackup();
    id.value = record.id;
  }

  function save(game: Game): void {
    count++;
    const record = { ...recordOf(game, { id: id.value, rev: `${writer}:${count}`, kind }), named: from?.named };
    const write = { record, base: from?.rev };
    pending.note(write);
    void cache.inTurn(() => commit(write));
  }

  const changedElsewhere = computed(() => {
    const record = cache.get(id.value);
    const isOurs = record && (record.rev === from?.rev || writerOf(record) === writer);
    return isOurs && record.named === from?.named ? undefined : record;
  });

  return { id, changedElsewhere, save };
}
