// The page's side of the picture worker.
import { proxy } from 'comlink';
import { refuse } from '../../base/error';
import { checkSize, LIMITS } from '../../formats/limits';
import type { PictureReading } from '../../vision';
import { inReader } from './in-reader';
import type { Size } from './picture-worker';

const DAMAGED = 'This picture is damaged, or this browser cannot open its format. Use a PNG or JPEG screenshot';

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
  const reading = size && (await inReader('picture', (tasks) => tasks.read(file, size, proxy(onProgress))));
  return reading ? { reading, size } : refuse('picture', DAMAGED);
}
