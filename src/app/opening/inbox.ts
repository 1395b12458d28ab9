import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { RouteLocationRaw, Router } from 'vue-router';
import type { Game } from '../../game/tree';
import type { Outcome, Reading } from '../../formats/reading';
import { packLog } from '../../formats/share';
import { writeLog } from '../../formats/write';
import { SpinneretError } from '../../base/error';
import { useLibrary } from '../storage/games/library';
import { bytesOf } from '../ui/files';
import { destinationOf } from '../ui/destination';
import { messageOf } from '../ui/notices';

export type Arrival = Outcome & Partial<Pick<Reading, 'warnings' | 'sketch'>> & { readonly file: string };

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

/** Games on their way to the viewer. Text stays here until it is replaced, so that a fault can be corrected. */
export const useInbox = defineStore('inbox', () => {
  const text = ref('');
  const arrivals = shallowRef<readonly Arrival[]>([]);

  async function read(source: string | Uint8Array, file: string): Promise<Arrival[]> {
    const { readAnything } = await import('../../formats/import');
    const { decode } = await import('../../formats/decode');
    const found = [...readAnything(source)].map((reading) => ({ ...reading, file }));
    if (found.some(({ error }) => error?.line)) text.value = typeof source === 'string' ? source : decode(source);
    return found;
  }

  /** If the player has left the page that the reading began on, the games wait in the list. */
  async function show(from: string, found: Arrival[], router: Router): Promise<void> {
    const stayed = destinationOf(router) === from;
    const only = stayed && found.length === 1 && !found[0].error ? found[0].game : undefined;
    arrivals.value = only ? [] : found;
    if (stayed) await router.push(only ? reviewOf(only) : '/review');
  }

  const openText = async (router: Router): Promise<void> =>
    show(destinationOf(router), await read(text.value, ''), router);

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

  return { text, arrivals, read, openText, openFiles };
});
