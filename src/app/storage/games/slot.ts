import { computed, shallowRef } from 'vue';
import type { Game } from '../../../game/tree';
import { useNotices } from '../../ui/notices';
import * as journal from './journal';
import { type GameKind, type GameRecord, newId, recordOf } from './record';
import type { useShelf } from './shelf';
import { type Write, writerOf } from './record-write';

/** One page's hold on one game. */
export interface Slot {
  readonly kind: GameKind;
  /** It changes when a save joins a copy that is already held, or has to go on apart from it. */
  readonly id: { readonly value: string };
  /** The record, when its latest version is not this page's. */
  readonly changedElsewhere: { readonly value: GameRecord | undefined };
  save(game: Game): void;
}

const WENT_APART: Record<GameKind, string> = {
  played: 'Two tabs have played this game differently. Both versions are in the library, and it counts once.',
  study: 'This line is kept as a study of its own. The game that it came from is unchanged.',
};

export function slotOn(shelf: ReturnType<typeof useShelf>, kind: GameKind, from?: GameRecord): Slot {
  const id = shallowRef(from?.id ?? newId());
  const writer = newId();
  let count = 0;

  async function commit(write: Write): Promise<void> {
    const { record, outcome } = await shelf.commit(write, id.value);
    if (outcome === 'added' && record.id !== id.value) useNotices().say({ text: WENT_APART[kind] });
    id.value = record.id;
  }

  function save(game: Game): void {
    count++;
    const write = { record: recordOf(game, { id: id.value, rev: `${writer}:${count}`, kind }), base: from?.rev };
    journal.note(write);
    void shelf.inTurn(() => commit(write));
  }

  const changedElsewhere = computed(() => {
    const record = shelf.held(id.value);
    const isOurs = !record || record.rev === from?.rev || writerOf(record) === writer;
    return isOurs ? undefined : record;
  });

  return { kind, id, changedElsewhere, save };
}
