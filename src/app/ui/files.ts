import { checkSize, LIMITS } from '../../formats/limits';
import { useNotices } from './notices';

export function download(name: string, extension: string, text: string): void {
  const link = document.createElement('a');
  link.download = `${
    name
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 80)
      .toLowerCase() || 'game'
  }.${extension}`;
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
    notices.say({
      text: 'This browser refused to copy.',
      action: { label: 'Download', run: () => download(what, 'txt', text) },
    });
  }
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  checkSize(file.size, LIMITS.fileBytes, 'The file');
  return new Uint8Array(await file.arrayBuffer());
}

/** The address of one of the app's pages. */
export const linkTo = (path: string): string => `${location.href.split('#')[0]}#${path}`;
