import { isPicture } from '../../formats/import/picture';
import { useNotices } from '../ui/notices';

/** The type tells of a picture whose first bytes are damaged. */
export const isPictureFile = async (file: File): Promise<boolean> =>
  file.type.startsWith('image/') || isPicture(new Uint8Array(await file.slice(0, 16).arrayBuffer()));

/** Opens the first of these files if all are pictures, and says whether it did. */
export async function opensAsPicture(files: readonly File[]): Promise<boolean> {
  // A folder, or a file that has gone, cannot be read. Whoever opens it next says so.
  for (const file of files) if (!(await isPictureFile(file).catch(() => false))) return false;
  const { usePicture } = await import('./picture-store');
  void usePicture().open(files[0]);
  if (files.length > 1) useNotices().say({ text: `One picture is read at a time. This is ${files[0].name}.` });
  return true;
}
