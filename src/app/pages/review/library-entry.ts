// A reviewed game's place in the library. Comments and variations are saved as they are made, and the reader is told so.
import { computedAsync } from '@vueuse/core';
import { computed, type ComputedRef, shallowRef } from 'vue';
import type { Game } from '../../../game/tree';
import type { GameWriter } from '../../storage/games/game-writer';
import { useLibrary } from '../../storage/games/library';
import type { GameKind, GameRecord } from '../../storage/games/record';
import { useNotices } from '../../ui/notices';

export interface LibraryEntry {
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

export function libraryEntryOf(game: Game, opened?: GameRecord): LibraryEntry {
  const library = useLibrary();
  const notices = useNotices();
  const writer = shallowRef<GameWriter | undefined>(opened && library.writerFor('study', opened));
  const copy = computedAsync(async () => opened ?? library.find(game), opened);
  let hasToldOfSaving = false;

  const id = computed(() => writer.value?.id.value);
  const held = computed(() => library.records.find((record) => record.id === id.value) ?? copy.value);

  function save(): void {
    const where = held.value ? 'with this game, in your library' : 'in your library, as a study';
    if (!hasToldOfSaving) notices.say({ text: `Your comments and variations are saved ${where}.` });
    hasToldOfSaving = true;
    writer.value ??= library.writerFor('study');
    writer.value.save(game);
  }

  async function keep(kind: GameKind): Promise<void> {
    const record = await library.keep(game, kind);
    if (record.kind !== kind) await library.setKind(record, kind);
    writer.value = library.writerFor('study', record);
    notices.say({ text: KEPT[kind] });
  }

  return { id, held, changedElsewhere: computed(() => writer.value?.changedElsewhere.value), save, keep };
}
