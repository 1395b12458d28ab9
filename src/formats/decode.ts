import { analyse } from 'chardet';
import { checkSize, LIMITS } from './limits';

/**
 * A file's text. A log is too short, and too unlike prose, for chardet to tell one 8-bit code page from another, so
 * all that is not Unicode is read as Windows-1252.
 */
export function decode(bytes: Uint8Array): string {
  checkSize(bytes.length, LIMITS.fileBytes, 'The file');
  const encoding = analyse(bytes).find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? 'windows-1252';
  // Without `stream`, some versions of Node read Windows-1252 as Latin-1. The zeros are those of unmarked UTF-16.
  return new TextDecoder(encoding).decode(bytes, { stream: true }).replaceAll('\0', '');
}
