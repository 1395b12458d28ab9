// All the slow work on a picture. It holds the reader's networks, so it is fetched only when a picture comes.
import { expose } from 'comlink';
import { type PictureReading, readPicture } from '../../vision';
import { checkPictureSize } from '../../vision/size';
import { matchToGame } from '../opening/later-picture';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `size` is from the file's header. The result is undefined if the rest cannot be decoded. */
async function read(file: Blob, size: Size, onProgress: (share: number) => void): Promise<PictureReading | undefined> {
  checkPictureSize(size);
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return undefined;
  const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', { willReadFrequently: true })!;
  pen.drawImage(bitmap, 0, 0);
  return readPicture(pen.getImageData(0, 0, bitmap.width, bitmap.height), { onProgress });
}

const tasks = { read, matchToGame };
export type PictureTasks = typeof tasks;

expose(tasks);
