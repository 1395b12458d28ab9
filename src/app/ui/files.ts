import { checkSize, LIMITS } from '../../formats/limits';
import { useNotices } from './notices';

const LONGEST_NAME = 80;

/** A title as the name of a file: its words in lower case, joined by hyphens. */
function fileNameOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  return words.join('-').slice(0, LONGEST_NAME);
}

export function download(name: string, extension: string, text: string): void {
  const link = document.createElement('a');
  link.download = `${fileNameOf(name)}.${extension}`;
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function copy(text: string, what: string): Promise<void> {
  const notices = useNotices();
  try {
    await navigator.clipboard.writeText(text);
    notices.say({ text: `${what} copied.`, brief: true });
  } catch {
    // A page on plain HTTP has no clipboard.
    notices.toCopy = { text, what };
  }
}

export async function bytesOf(file: File, limit: number = LIMITS.fileBytes): Promise<Uint8Array> {
  checkSize(file.size, limit, 'The file');
  return new Uint8Array(await file.arrayBuffer());
}

/** The address of one of the app's pages. */
export const linkTo = (path: string): string => `${location.href.split('#')[0]}#${path}`;
