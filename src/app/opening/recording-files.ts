// What is stored of the last recording: its reading, and the frames that cards were read from. Never the video.
// Where storage refuses them, the reading goes on without.
import type { Answers } from '../../vision/recording/games';
import type { Track } from '../../vision/recording/track';
import { connectionTo } from '../storage/connection';
import type { Shot } from '../workers/recording-worker';

/** A reading of another format is dropped. Its games are in the library. */
const FORMAT = 1;

export interface Recording {
  readonly id: string;
  readonly tracks: readonly Track[];
  /** The player's answers after each one that they gave, so that the last can be taken back. */
  readonly answers: readonly Answers[];
  /** Why it may not be all of the recording. */
  readonly warning?: string;
  /** It was played with hints. */
  readonly isHelped?: boolean;
  /** Its games as the library was last given them, by the time of their first table. */
  readonly kept: Readonly<Record<string, { readonly id: string; readonly log: string }>>;
}

const inFiles = connectionTo('spinneret-recording', (fresh) => {
  for (const store of ['reading', 'shots']) fresh.createObjectStore(store);
});
const nothing = (): undefined => undefined;

export async function storedRecording(): Promise<Recording | undefined> {
  const found = await inFiles('reading', 'readonly', (store) => store.get('last')).catch(nothing);
  return found?.format === FORMAT ? found : undefined;
}

export const storeRecording = (recording: Recording): Promise<unknown> =>
  inFiles('reading', 'readwrite', (store) => store.put({ ...recording, format: FORMAT }, 'last')).catch(nothing);

const keyOf = (id: string, seconds: number): string => `${id} ${seconds}`;

export const storeShot = (id: string, shot: Shot): Promise<unknown> =>
  inFiles('shots', 'readwrite', (store) => store.put(shot, keyOf(id, shot.seconds))).catch(nothing);

export const storedShot = (id: string, seconds: number): Promise<Shot | undefined> =>
  inFiles('shots', 'readonly', (store) => store.get(keyOf(id, seconds))).catch(nothing);

/** Drops every frame that no move or card of this recording rests on. */
export function dropOtherShots({ id, tracks }: Recording): Promise<unknown> {
  const times = tracks.flatMap(({ time, steps, pieces, lost }) => [
    time,
    ...[...steps, ...pieces].flatMap((part) => part?.time ?? []),
    ...(lost ? [lost.from] : []),
  ]);
  const wanted = new Set<IDBValidKey>(times.map((time) => keyOf(id, time)));
  return inFiles('shots', 'readwrite', async (store) =>
    Promise.all((await store.getAllKeys()).filter((key) => !wanted.has(key)).map((key) => store.delete(key))),
  ).catch(nothing);
}
