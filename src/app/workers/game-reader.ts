// The page's side of the worker that reads pasted text and files, so that no amount of either blocks the page.
import { proxy, type Remote, wrap } from 'comlink';
import { SpinneretError } from '../../base/error';
import type { Fault, gameReaderTasks, Imported, WrittenReading } from './game-reader-tasks';

const NOT_LOADED = 'The reader of games could not be loaded. Connect to the internet, and reload the page';

type Reader = Remote<typeof gameReaderTasks>;
let running: { reader: Reader; stopped: Promise<never> } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./game-reader-worker.ts', import.meta.url), { type: 'module' });
  const stopped = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      worker.terminate();
      running = undefined;
      reject(new Error(NOT_LOADED));
    });
  });
  return { reader: wrap(worker), stopped };
}

function ask<T>(task: (reader: Reader) => Promise<T>): Promise<T> {
  running ??= start();
  return Promise.race([task(running.reader), running.stopped]);
}

export const errorOf = ({ code, message, line, column = 1 }: Fault): SpinneretError =>
  new SpinneretError(code, message, line === undefined ? undefined : { line, column });

export const readingsOf = (source: string | Uint8Array): Promise<WrittenReading[]> =>
  ask((reader) => reader.readings(source));

export const recordsOf = (bytes: Uint8Array, onProgress: (share: number) => void): Promise<Imported[]> =>
  ask((reader) => reader.records(bytes, proxy(onProgress)));
