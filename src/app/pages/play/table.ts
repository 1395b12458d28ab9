import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { endOf, type Game, gameFrom } from '../../../game/tree';
import { tagValue, withTag } from '../../../game/tags';
import { Cursor } from '../../game/cursor';
import { type Slot, useLibrary } from '../../storage/games/library';
import { stored } from '../../storage/stored';

export interface Sitting {
  readonly cursor: Cursor;
  readonly slot: Slot;
}

/** The game on the table. It is one line that only grows: an undo is a move of the log like any other. */
export const useTable = defineStore('table', () => {
  const library = useLibrary();
  const sitting = shallowRef<Sitting>();
  const latest = stored('table', () => ({ id: '' }));

  function sit(game: Game, slot: Slot): void {
    const made = (): void => {
      slot.save(game);
      latest.value.id = slot.id.value;
    };
    const cursor = Cursor.on(game, { made });
    cursor.goTo(endOf(game.root));
    sitting.value = { cursor, slot };
  }

  function start(game: Game): void {
    sit({ ...game, tags: withTag(game.tags, 'Date', new Date().toISOString()) }, library.slotFor('played'));
  }

  async function resume(id: string): Promise<boolean> {
    const found = await library.open(id);
    if (found) sit(found.game, library.slotFor(found.record.kind, found.record));
    return found !== undefined;
  }

  const counted = (game: Game, name: string, first: number): Game['tags'] =>
    withTag(game.tags, name, String((Number(tagValue(game.tags, name)) || first) + 1));

  /** The same cards again, as a new game. The old one stays in the library. */
  function restart(): void {
    const game = sitting.value?.cursor.game;
    if (game?.root.children.length)
      start(gameFrom(game.root.position, withTag(counted(game, 'Try', 1), 'Hints', undefined)));
  }

  function noteHint(): void {
    if (!sitting.value) return;
    const { cursor, slot } = sitting.value;
    cursor.game.tags = counted(cursor.game, 'Hints', 0);
    if (cursor.node.ply > 0) slot.save(cursor.game);
  }

  return { sitting, latest, start, resume, restart, noteHint };
});
