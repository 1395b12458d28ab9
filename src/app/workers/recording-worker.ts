// All the slow work on a recording. It holds the networks and the decoder, so it is fetched only when a recording comes.
import { expose } from 'comlink';
import { refuse, SpinneretError } from '../../base/error';
import type { Box } from '../../vision';
import { gamesOf } from '../../vision/recording/games';
import { cutShortAt, DAMAGED, isCutShort } from '../../vision/recording/limits';
import { RecordingReader } from '../../vision/recording/reader';
import type { Track } from '../../vision/recording/track';
import { decoded, type Grab, grabbed, jpegOf, type Video } from './frames-in-worker';

/** How far the reading has got. */
export interface Progress {
  readonly seconds: number;
  readonly length?: number;
  readonly tracks: readonly Track[];
  /** Of the last game so far. */
  readonly log?: string;
  readonly isLost: boolean;
}

export interface Outcome {
  readonly tracks: readonly Track[];
  readonly warning?: string;
}

/** A frame that cards were read from. */
export interface Shot {
  readonly seconds: number;
  readonly width: number;
  readonly height: number;
  readonly table: Box;
  readonly jpeg: ArrayBuffer;
}

type Tell = (news: { progress: Progress } | { shot: Shot }) => unknown;

/** A report waits at least so many milliseconds, and so many times as long as the last one took. */
const REPORT = { wait: 300, times: 12 };

async function read({ frames, seconds: length }: Video, tell: Tell): Promise<Outcome> {
  const reader = new RecordingReader();
  let [reached, due, revision] = [0, 0, -1];
  let games: Pick<Progress, 'tracks' | 'log'> = { tracks: [] };
  let isDamaged = false;
  async function* soundFrames(): Video['frames'] {
    try {
      yield* frames;
    } catch (error) {
      if (error instanceof SpinneretError) throw error;
      isDamaged = true;
    }
  }
  for await (const { seconds, ...frame } of soundFrames()) {
    reached = seconds;
    const shown = reader.see(frame, seconds);
    if (shown) {
      const { picture, table } = shown;
      const jpeg = await (await jpegOf(picture)).arrayBuffer();
      await tell({ shot: { seconds, width: picture.width, height: picture.height, table, jpeg } });
    }
    if (length !== undefined && reader.isHopeless) break;
    const began = performance.now();
    if (began < due) continue;
    if (revision !== reader.stillsRead) {
      const tracks = reader.tracks();
      games = { tracks, log: gamesOf(tracks.slice(-1)).at(0)?.log };
      revision = reader.stillsRead;
    }
    due = began + Math.max(REPORT.wait, REPORT.times * (performance.now() - began));
    await tell({ progress: { seconds, length, ...games, isLost: reader.isLost } });
  }
  if (reached === 0 && isDamaged) refuse('recording', DAMAGED);
  const tracks = reader.finish();
  return { tracks, warning: isDamaged || isCutShort(reached, length ?? 0) ? cutShortAt(reached) : undefined };
}

/** Undefined if this browser's WebCodecs cannot decode the file. */
async function readFile(file: Blob, tell: Tell): Promise<Outcome | undefined> {
  const video = await decoded(file).catch((error) => {
    if (error instanceof SpinneretError) throw error;
    return undefined;
  });
  return video && read(video, tell);
}

const readGrabbed = (grab: Grab, length: number | undefined, tell: Tell): Promise<Outcome> =>
  read(grabbed(grab, length), tell);

const tasks = { readFile, readGrabbed, gamesOf };
export type RecordingTasks = typeof tasks;

expose(tasks);
