// Games on their way in, from pasted text or from files. Each goes to the page where it is of most use.
import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { RouteLocationRaw, Router } from 'vue-router';
import { SpinneretError } from '../../base/error';
import type { GameOrFault, Reading } from '../../formats/reading';
import { packLog } from '../../formats/share';
import type { Sketch } from '../../formats/sketch';
import { writeLog } from '../../formats/write';
import { tagValue } from '../../game/tags';
import { endOf, type Game } from '../../game/tree';
import { UNKNOWN } from '../../rules/card';
import { coveredPieces } from '../../rules/position';
import { useLibrary } from '../storage/games/library';
import { destinationOf } from '../ui/destination';
import { bytesOf } from '../ui/files';
import { messageOf, useNotices } from '../ui/notices';

export type Arrival = GameOrFault & Partial<Pick<Reading, 'warnings' | 'sketch'>> & { readonly file: string };

/** A longer log goes to the library, in place of the address bar. */
const LONGEST_IN_ADDRESS = 40_000;

/** The address of a review of this game, which a reload will open again. */
export function reviewOf(game: Game, m?: string): RouteLocationRaw {
  const log = writeLog(game);
  if (log.length <= LONGEST_IN_ADDRESS) return { path: '/review', query: { g: packLog(log), m } };
  const slot = useLibrary().slotFor('study');
  slot.save(game);
  return { path: '/review', query: { id: slot.id.value, m } };
}

/** Only its player can say what its hidden cards are, so it is being played somewhere else. A lesson board is not. */
function isPlayedElsewhere({ root, tags }: Game): boolean {
  const hasUnknown = coveredPieces(endOf(root).position).some(({ card }) => card === UNKNOWN);
  return hasUnknown && tagValue(tags, 'Columns') === undefined;
}

async function follow(game: Game, router: Router): Promise<void> {
  const { useFollowed } = await import('../pages/follow/followed');
  useFollowed().begin(game);
  await router.push('/follow');
}

/** Opens the editor on what was understood of a position. */
export async function edit(sketch: Sketch, router: Router, from: 'text' | 'game'): Promise<void> {
  const { useDraft } = await import('../pages/editor/draft-store');
  useDraft().replace(structuredClone(sketch), 'This replaces the table that was in the editor.');
  await router.push({ path: '/editor', query: { from } });
}

export const useInbox = defineStore('inbox', () => {
  /** It stays here until it is replaced, so that a fault can be corrected. */
  const text = ref('');
  const arrivals = shallowRef<readonly Arrival[]>([]);
  /** A game travels to its page as a clean log, which says nothing of how it was typed. Its warnings wait here. */
  const opened = shallowRef<{ log: string; arrival: Arrival }>();

  const justOpened = (game: Game): Arrival | undefined =>
    opened.value?.log === writeLog(game) ? opened.value.arrival : undefined;

  async function read(source: string | Uint8Array, file: string): Promise<Arrival[]> {
    const { readAnything } = await import('../../formats/import');
    const found = [...readAnything(source)].map((reading) => ({ ...reading, file }));
    if (found.some(({ error }) => error?.line)) {
      const { decode } = await import('../../formats/decode');
      text.value = typeof source === 'string' ? source : decode(source);
    }
    return found;
  }

  /** A position wants a hint, and a game with moves a review. */
  async function open(game: Game, arrival: Arrival, router: Router): Promise<void> {
    opened.value = { log: writeLog(game), arrival };
    const canFollow = isPlayedElsewhere(game);
    if (canFollow && game.root.children.length === 0) return follow(game, router);
    await router.push(reviewOf(game));
    if (canFollow)
      useNotices().say({
        text: 'Are you still playing this game?',
        action: { label: 'Play on with hints', run: () => follow(game, router) },
      });
  }

  /** If the player has left the page that the reading began on, the games wait in the list. */
  async function show(from: string, found: Arrival[], router: Router): Promise<void> {
    arrivals.value = found;
    if (destinationOf(router) !== from) return;
    const only = found.length === 1 ? found[0] : undefined;
    if (only && !only.error) {
      arrivals.value = [];
      await open(only.game, only, router);
    } else if (only?.sketch && only.error?.code === 'unreadable-position') {
      await edit(only.sketch, router, 'text');
    } else {
      await router.push('/review');
    }
  }

  async function openText(router: Router): Promise<void> {
    await show(destinationOf(router), await read(text.value, ''), router);
  }

  async function openFiles(files: readonly File[], router: Router): Promise<void> {
    const from = destinationOf(router);
    const found: Arrival[][] = [];
    for (const file of files) {
      const refused = (error: unknown): Arrival[] => [
        { file: file.name, error: new SpinneretError('file', messageOf(error)) },
      ];
      found.push(await bytesOf(file).then((bytes) => read(bytes, file.name), refused));
    }
    await show(from, found.flat(), router);
  }

  return { text, arrivals, justOpened, read, open, openText, openFiles };
});
