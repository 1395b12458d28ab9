// The game on the table. It is one line that only grows: an undo is a move of the log like any other.
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed, shallowRef, watch } from 'vue';
import { tagValue, withTag } from '../../../game/tags';
import { endOf, type Game, gameFrom } from '../../../game/tree';
import { type Move, UNDO } from '../../../rules/move';
import { isWon } from '../../../rules/position';
import { Cursor } from '../../game/cursor';
import { DRAGS, withDrag } from '../../game/drags';
import { COUNTER_TAGS, storedTag } from '../../storage/games/game-identity';
import type { GameWriter } from '../../storage/games/game-writer';
import { useLibrary } from '../../storage/games/library';
import { type GameRecord, soundGameOf } from '../../storage/games/record';
import { useSettings } from '../../storage/settings';
import { stored } from '../../storage/stored';

export interface CurrentGame {
  readonly cursor: Cursor;
  readonly writer: GameWriter;
}

const LATEST = v.object({
  id: v.string(),
  /** The player's chosen game when this one came to the table. */
  choice: v.optional(v.string()),
  drags: DRAGS,
});

const numberIn = (game: Game, tag: string): number => Number(tagValue(game.tags, tag)) || 0;

export const useTable = defineStore('table', () => {
  const library = useLibrary();
  const currentGame = shallowRef<CurrentGame>();
  const { settings } = useSettings();
  const latest = stored<v.InferOutput<typeof LATEST>>('table', () => ({ id: '', drags: [] }), LATEST);
  const choice = shallowRef(latest.value.choice ?? settings.variant);
  /** The player has chosen another game since this one came to the table. */
  const isOutdated = computed(() => choice.value !== settings.variant);
  const drags = shallowRef<number[]>([]);
  const allowsUndo = computed(() => tagValue(currentGame.value?.cursor.game.tags ?? [], 'Undo') !== 'no');
  /** The game has a record. One that was only looked at has none. */
  const isSaved = shallowRef(false);
  /** Time spent on the game, from its first move. */
  const seconds = shallowRef(0);
  /** A win is final, so nothing is saved after it. */
  let isClosed = false;

  function remember(id: string): void {
    latest.value = { id, choice: choice.value, drags: drags.value };
  }

  function save(): void {
    if (!currentGame.value || isClosed) return;
    const { cursor, writer } = currentGame.value;
    if (seconds.value > 0) cursor.owner.retag(withTag(cursor.game.tags, 'Seconds', String(seconds.value)));
    writer.save(cursor.game);
    remember(writer.id.value);
    isSaved.value = true;
    isClosed = isWon(cursor.node.position);
  }

  function show(game: Game, record?: GameRecord): void {
    const cursor = Cursor.on(game, { made: save });
    cursor.goTo(endOf(game.root));
    isClosed = record?.won ?? false;
    isSaved.value = record !== undefined;
    choice.value = settings.variant;
    drags.value = record?.id === latest.value.id ? [...latest.value.drags] : [];
    seconds.value = numberIn(game, 'Seconds');
    currentGame.value = { cursor, writer: library.writerFor(record?.kind ?? 'played', record) };
  }

  function begin(game: Game, attempt: number): void {
    const dated = withTag(game.tags, 'Date', new Date().toISOString());
    const tried = withTag(dated, 'Try', attempt > 1 ? String(attempt) : undefined);
    show({ ...game, tags: withTag(tried, 'Undo', settings.noUndo ? 'no' : undefined) });
  }

  /** The player's own games of this numbered deal, the latest first. */
  async function gamesOfDeal({ root, tags }: Game): Promise<GameRecord[]> {
    await library.load();
    const deal = tagValue(tags, 'Deal');
    return library.records.filter(
      (record) =>
        record.kind === 'played' &&
        record.variant === root.position.rules.variant &&
        storedTag(record, 'Deal') === deal,
    );
  }

  /** A deal that the player has met before is another try, however they came back to it. */
  async function start(game: Game, signal?: AbortSignal): Promise<void> {
    const tries = (await gamesOfDeal(game)).map((record) => Number(storedTag(record, 'Try')) || 1);
    if (!signal?.aborted) begin(game, Math.max(0, ...tries) + 1);
  }

  /** Says whether the library has the game. */
  async function resume(id: string, signal?: AbortSignal): Promise<boolean> {
    const found = await library.open(id);
    if (found && !signal?.aborted) {
      show(found.game, found.record);
      remember(id);
    }
    return found !== undefined;
  }

  /** The same cards again, as a new game. The old one stays in the library. */
  function restart(): void {
    const game = currentGame.value?.cursor.game;
    if (!game?.root.children.length) return;
    const tags = game.tags.filter(({ name }) => !COUNTER_TAGS.includes(name));
    begin(gameFrom(game.root.position, tags), Math.max(numberIn(game, 'Try'), 1) + 1);
    save();
  }

  /** Makes the single moves of one drag. A card that has to be named first ends it. */
  function play(moves: readonly Move[]): void {
    const cursor = currentGame.value?.cursor;
    if (!cursor) return;
    for (const [at, move] of moves.entries()) {
      const { ply } = cursor.node;
      drags.value = withDrag(drags.value, ply - at, ply + 1);
      if (!cursor.act(move)) return;
    }
  }

  function undo(count: number): void {
    for (let done = 0; done < count; done++) currentGame.value?.cursor.act(UNDO);
  }

  function noteHint(): void {
    if (!currentGame.value || isClosed) return;
    const { game, owner } = currentGame.value.cursor;
    owner.retag(withTag(game.tags, 'Hints', String(numberIn(game, 'Hints') + 1)));
    save();
  }

  function countSecond(): void {
    if (currentGame.value?.cursor.node.ply && !isClosed) seconds.value++;
  }

  watch(
    () => currentGame.value?.writer.changedElsewhere.value,
    (record) => {
      const game = record && soundGameOf(record);
      if (game) show(game, record);
    },
  );

  watch(
    () => currentGame.value?.writer.id.value,
    (id) => {
      if (id && isSaved.value) latest.value.id = id;
    },
  );

  const state = { currentGame, latest, isSaved, isOutdated, allowsUndo, drags, seconds };
  return { ...state, gamesOfDeal, start, resume, restart, play, undo, noteHint, countSecond };
});
