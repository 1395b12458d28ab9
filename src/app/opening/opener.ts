// Opens games from pasted text or from files. Each goes to the page where it is of most use.
import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import { type RouteLocationRaw, useRouter } from 'vue-router';
import { SpinneretError } from '../../base/error';
import { LIMITS } from '../../formats/limits';
import { readLog } from '../../formats/read';
import type { GameOrFault } from '../../formats/reading';
import { packLog } from '../../formats/share';
import type { Sketch } from '../../formats/sketch';
import { writeLog } from '../../formats/write';
import { type Tag, tagValue } from '../../game/tags';
import { endOf, type Game } from '../../game/tree';
import { UNKNOWN } from '../../rules/card';
import { coveredPieces } from '../../rules/position';
import { useFollowed } from '../following/followed';
import { isLargeBackup } from '../storage/backup';
import { useLibrary } from '../storage/games/library';
import { destinationOf } from '../ui/destination';
import { bytesOf } from '../ui/files';
import { messageOf, useNotices } from '../ui/notices';
import { errorOf, readingsOf } from '../workers/game-reader';
import type { WrittenReading } from '../workers/game-reader-tasks';
import { screenKindOf } from './screen-files';

export type FileReading = GameOrFault & Partial<Omit<WrittenReading, 'fault'>> & { readonly file: string };

/** A file may hold thousands of games, so each is replayed only when it is asked for. */
function fileReadingOf({ fault, ...reading }: WrittenReading, file: string): FileReading {
  let game: Game | undefined;
  return {
    ...reading,
    file,
    error: fault && errorOf(fault),
    get game() {
      game ??= reading.written && readLog(reading.written.log);
      return game;
    },
  } as FileReading;
}

const asFault = (error: unknown): WrittenReading[] => [
  { fault: { code: 'file', message: messageOf(error) }, warnings: [] },
];

/** A longer log goes to the library, in place of the address bar. */
const LONGEST_IN_ADDRESS = 40_000;

/** The address of a review of this game, which a reload will open again. */
function reviewOf(game: Game): RouteLocationRaw {
  const log = writeLog(game);
  if (log.length <= LONGEST_IN_ADDRESS) return { path: '/review', query: { g: packLog(log) } };
  const writer = useLibrary().writerFor('study');
  writer.save(game);
  return { path: '/review', query: { id: writer.id.value } };
}

/** Only its player can say what its hidden cards are, so it is being played somewhere else. A lesson board is not. */
function isPlayedElsewhere({ root, tags }: Game): boolean {
  const hasUnknown = coveredPieces(endOf(root).position).some(({ card }) => card === UNKNOWN);
  return hasUnknown && tagValue(tags, 'Columns') === undefined;
}

export const useOpener = defineStore('opener', () => {
  const router = useRouter();
  /** It stays here until it is replaced, so that a fault can be corrected. */
  const text = ref('');
  const readings = shallowRef<readonly FileReading[]>([]);
  /** A game travels to its page as a clean log, which says nothing of how it was typed. Its warnings wait here. */
  const opened = shallowRef<{ log: string; reading: FileReading }>();

  const justOpened = (game: Game): FileReading | undefined =>
    opened.value?.log === writeLog(game) ? opened.value.reading : undefined;

  async function read(source: string | Uint8Array, file: string): Promise<FileReading[]> {
    const found = (await readingsOf(source).catch(asFault)).map((reading) => fileReadingOf(reading, file));
    if (found.some(({ error }) => error?.line)) {
      const { decode } = await import('../../formats/decode');
      // A box with a whole library in it would freeze the page.
      if (typeof source === 'string') text.value = source;
      else text.value = source.length > LIMITS.typedBytes ? '' : decode(source);
    }
    return found;
  }

  async function readFile(file: File): Promise<FileReading[]> {
    const refusal = (cause: string): FileReading[] => [{ file: file.name, error: new SpinneretError('file', cause) }];
    const kind = await screenKindOf(file);
    if (kind) return refusal(`This is a ${kind}: open it by itself`);
    if (await isLargeBackup(file)) return refusal('This is a whole library: open it with Import, on the Library page');
    return bytesOf(file)
      .then((bytes) => read(bytes, file.name))
      .catch((error: unknown) => refusal(messageOf(error)));
  }

  async function follow(game: Game): Promise<void> {
    useFollowed().begin(game);
    await router.push('/follow');
  }

  /** Opens the editor on what was understood of a position. */
  async function edit(sketch: Sketch, from: 'text' | 'game'): Promise<void> {
    const { useDraft } = await import('./draft-store');
    useDraft().replace(structuredClone(sketch), 'This replaces the table that was in the editor.');
    await router.push({ path: '/editor', query: { from } });
  }

  /** A position wants a hint, and a game with moves a review. */
  async function open(game: Game, reading: FileReading): Promise<void> {
    opened.value = { log: writeLog(game), reading };
    const canFollow = isPlayedElsewhere(game);
    if (canFollow && game.root.children.length === 0) return follow(game);
    await router.push(reviewOf(game));
    const action = { label: 'Play on with hints', run: () => follow(game) };
    if (canFollow) useNotices().say({ text: 'Are you still playing this game?', action });
  }

  /** Reviews the game again, with these tags. */
  async function retag({ root }: Game, tags: Tag[]): Promise<void> {
    const { id } = router.currentRoute.value.query;
    const saved = id && (await useLibrary().open(String(id)));
    if (saved) useLibrary().writerFor('study', saved.record).save({ root: saved.game.root, tags });
    else await router.replace(reviewOf({ root, tags }));
  }

  /** If the player has left the page that the reading began on, the games wait in the list. */
  async function show(reading: Promise<FileReading[][]>): Promise<unknown> {
    const from = destinationOf(router);
    readings.value = (await reading).flat();
    if (destinationOf(router) !== from) return;
    const only = readings.value.length === 1 ? readings.value[0] : undefined;
    if (only?.sketch && only.error?.code === 'unreadable-position') return edit(only.sketch, 'text');
    if (!only || only.error) return router.push('/review');
    readings.value = [];
    return open(only.game, only);
  }

  /** A shipped replay's link holds only its name. */
  function openText(): Promise<unknown> {
    const replay = /^\S*#(\/review\/\S+)$/.exec(text.value.trim())?.[1];
    return replay ? router.push(replay) : show(Promise.all([read(text.value, '')]));
  }

  const openFiles = (files: readonly File[]): Promise<unknown> => show(Promise.all(files.map(readFile)));

  return { text, readings, justOpened, read, follow, edit, open, retag, openText, openFiles };
});
