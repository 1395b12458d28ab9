// The page's side of the picture worker.
import { proxy, type Remote, wrap } from 'comlink';
import { refuse } from '../../base/error';
import { checkSize, LIMITS } from '../../formats/limits';
import type { PictureReading } from '../../vision';
import type { PictureTasks, Size } from './picture-worker';
import { keepReader, READER_URL } from './reader-cache';

const DAMAGED = 'This picture is damaged, or this browser cannot open its format. Use a PNG or JPEG screenshot';
const NOT_LOADED = 'The reader of pictures could not be loaded. Connect to the internet, and reload the page';

/** Each task has a worker of its own, whose end frees all that a large picture took. */
export async function inPictureWorker<T>(task: (tasks: Remote<PictureTasks>) => Promise<T>): Promise<T> {
  await keepReader();
  const worker = new Worker(READER_URL, { type: 'module' });
  const stopped = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error(NOT_LOADED)));
  });
  return Promise.race([task(wrap(worker)), stopped]).finally(() => worker.terminate());
}

/** An image that is loaded and not drawn has read only its header. */
function sizeOf(file: Blob): Promise<Size | undefined> {
  const image = new Image();
  return new Promise<Size | undefined>((resolve) => {
    image.onload = () => resolve({ width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = () => resolve(undefined);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Throws the cause if the file is not a picture of a table. */
export async function readPictureFile(
  file: Blob,
  onProgress: (share: number) => void,
): Promise<{ reading: PictureReading; size: Size }> {
  checkSize(file.size, LIMITS.pictureBytes, 'This picture');
  const size = await sizeOf(file);
  const reading = size && (await inPictureWorker((tasks) => tasks.read(file, size, proxy(onProgress))));
  return reading ? { reading, size } : refuse('picture', DAMAGED);
}
