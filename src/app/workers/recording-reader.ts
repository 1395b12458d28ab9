// The page's side of the recording worker. Where the worker cannot get at a video's frames, the page plays it for it.
import { proxy, transfer } from 'comlink';
import { refuse } from '../../base/error';
import { checkSize, LIMITS } from '../../formats/limits';
import { inReader } from './in-reader';
import type { Outcome, Progress, Shot } from './recording-worker';

export type Listener = (news: { progress: Progress } | { shot: Shot }) => unknown;

const UNPLAYABLE = 'This recording is damaged or cut short, or this browser cannot play it. Try another browser';
/** A browser may never say that it cannot play a file. */
const PATIENCE_MS = 20_000;

const newVideo = (): HTMLVideoElement =>
  Object.assign(document.createElement('video'), { muted: true, playsInline: true, preload: 'auto' });

/** Does something to a video, and waits for the event that says it is done. */
function until(video: HTMLVideoElement, event: string, fields: Partial<HTMLVideoElement>): Promise<void> {
  const done = new AbortController();
  return new Promise<void>((resolve, reject) => {
    const fail = (): void => reject(new Error(UNPLAYABLE));
    const timer = setTimeout(fail, PATIENCE_MS);
    done.signal.addEventListener('abort', () => clearTimeout(timer));
    video.addEventListener('error', fail, { signal: done.signal });
    video.addEventListener(event, () => resolve(), { signal: done.signal });
    Object.assign(video, fields);
  }).finally(() => done.abort());
}

async function pictureOf(video: HTMLVideoElement): Promise<ImageBitmap> {
  const bitmap = await createImageBitmap(video);
  return transfer(bitmap, [bitmap]);
}

async function readPlayed(file: Blob, listener: Listener, signal: AbortSignal): Promise<Outcome> {
  const video = newVideo();
  try {
    await until(video, 'loadedmetadata', { src: URL.createObjectURL(file) });
    if (video.videoWidth === 0) refuse('recording', UNPLAYABLE);
    // A browser's own recordings do not say how long they are until their end is sought.
    if (video.duration === Infinity) await until(video, 'seeked', { currentTime: Number.MAX_SAFE_INTEGER });
    const grab = (currentTime: number) => until(video, 'seeked', { currentTime }).then(() => pictureOf(video));
    return await inReader(
      'recording',
      (tasks) => tasks.readGrabbed(proxy(grab), video.duration, proxy(listener)),
      signal,
    );
  } finally {
    URL.revokeObjectURL(video.src);
    video.removeAttribute('src');
    video.load();
  }
}

/** Throws the cause if the file is not a recording of a table. */
export async function readRecordingFile(file: Blob, listener: Listener, signal: AbortSignal): Promise<Outcome> {
  checkSize(file.size, LIMITS.recordingBytes, 'This recording');
  const outcome = await inReader('recording', (tasks) => tasks.readFile(file, proxy(listener)), signal);
  return outcome ?? readPlayed(file, listener, signal);
}

/** Reads a shared window until its sharing ends. */
export async function readStream(stream: MediaStream, listener: Listener, signal: AbortSignal): Promise<Outcome> {
  const video = newVideo();
  video.srcObject = stream;
  signal.addEventListener('abort', () => video.pause());
  await video.play();
  const grab = async () => (stream.active ? pictureOf(video) : undefined);
  return inReader('recording', (tasks) => tasks.readGrabbed(proxy(grab), undefined, proxy(listener)), signal);
}
