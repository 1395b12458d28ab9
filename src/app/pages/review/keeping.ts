// A reviewed game's place in the library. Comments and variations are saved as they are made, and the reader is told so.
import { computed, type ComputedRef, shallowRef } from 'vue';
import type { Game } from '../../../game/tree';
import { type Slot, useLibrary } from '../../storage/games/library';
import type { GameKind, GameRecord } from '../../storage/games/record';
import { useNotices } from '../../ui/notices';

export interface Keeping {
  /** The id of the record that this review writes to, once it has one. */
  readonly id: ComputedRef<string | undefined>;
  /** The library's copy of the game, whether or not the review was opened from it. */
  readonly held: ComputedRef<GameRecord | undefined>;
  /** The record, when another tab has written a later version of it. */
  readonly changedElsewhere: ComputedRef<GameRecord | undefined>;
  save(): void;
  /** Keeps the game as the player's own, or as a study. */
  keep(kind: GameKind): Promise<void>;
}

const KEPT: Record<GameKind, string> = {
  played: 'Kept in your library as your own game. It counts towards your progress.',
  study: 'Kept in your library as a study.',
};

export function keepingOf(game: Game, opened?: GameRecord): Keeping {
  const library = useLibrary();
  const notices = useNotices();
  const slot = shallowRef<Slot | undefined>(opened && library.slotFor('study', opened));
  const copy = shallowRef(opened);
  let hasToldOfSaving = false;

  const id = computed(() => slot.value?.id.value);
  const held = computed(() => library.records.find((record) => record.id === id.value) ?? copy.value);

  function save(): void {
    const where = held.value ? 'with this game, in your library' : 'in your library, as a study';
    if (!hasToldOfSaving) notices.say({ text: `Your comments and variations are saved ${where}.` });
    hasToldOfSaving = true;
    slot.value ??= library.slotFor('study');
    slot.value.save(game);
  }

  async function keep(kind: GameKind): Promise<void> {
    const record = await library.keep(game, kind);
    if (record.kind !== kind) await library.setKind(record, kind);
    copy.value = { ...record, kind };
    slot.value = library.slotFor('study', record);
    notices.say({ text: KEPT[kind] });
  }

  async function findCopy(): Promise<void> {
    copy.value = await library.find(game);
  }

  if (!opened) void findCopy();
  return { id, held, changedElsewhere: computed(() => slot.value?.changedElsewhere.value), save, keep };
}
