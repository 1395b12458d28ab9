// Pictures and recordings of a screen, which go to readers of their own.
import { isPicture, isRecording } from '../../formats/import/picture';
import { useNotices } from '../ui/notices';

/** The type tells of a file whose first bytes are damaged. */
export async function screenKindOf(file: Blob): Promise<'picture' | 'recording' | undefined> {
  // A folder, or a file that has gone, cannot be read. Whoever opens it next says so.
  const head = new Uint8Array(
    await file
      .slice(0, 16)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0)),
  );
  if (file.type.startsWith('image/') || isPicture(head)) return 'picture';
  return file.type.startsWith('video/') || isRecording(head) ? 'recording' : undefined;
}

/** Opens the first of these files if all are pictures or recordings, and says whether it did. */
export async function opensAsScreen(files: readonly File[]): Promise<boolean> {
  const kinds = await Promise.all(files.map(screenKindOf));
  if (kinds.includes(undefined)) return false;
  if (kinds[0] === 'picture') void (await import('./picture-store')).usePicture().open(files[0]);
  else void (await import('./recording-store')).useRecording().open(files[0]);
  if (files.length > 1) useNotices().say({ text: `One ${kinds[0]} is read at a time. This is ${files[0].name}.` });
  return true;
}
