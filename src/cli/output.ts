import type { SpinneretError } from '../base/error';

/** Control codes and the marks that reverse text: a log or a file name must not be able to drive a terminal. */
const UNSAFE = /(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

export const printable = (text: string): string => text.replace(UNSAFE, '\uFFFD');

/** JSON keeps such characters, as escapes. */
export const printableJson = (json: string): string =>
  json.replace(UNSAFE, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const print = (text: string): void => void process.stdout.write(`${printable(text)}\n`);
export const printJson = (value: unknown): void =>
  void process.stdout.write(`${printableJson(JSON.stringify(value))}\n`);

const printFault = (text: string): void => void process.stderr.write(`${printable(text).replace(/\n/g, ' ')}\n`);

/** Reports bad input. The command goes on, and ends with status 1. */
export function complain(
  file: string,
  { line = 1, column = 1, message }: Pick<SpinneretError, 'line' | 'column' | 'message'>,
): void {
  printFault(`${file}:${line}:${column}: ${message}`);
  process.exitCode = 1;
}

/** Reports input that was read, but is probably not what was meant. The exit status stays as it is. */
export const warn = (place: string, warning: string): void => printFault(`${place}: warning: ${warning}`);
