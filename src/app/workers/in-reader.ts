import { type Remote, wrap } from 'comlink';
import type { PictureTasks } from './picture-worker';
import { keepReader, READER_URLS, type ReaderName } from './reader-cache';
import type { RecordingTasks } from './recording-worker';

type Tasks = { picture: PictureTasks; recording: RecordingTasks };

/** Each task has a worker of its own, whose end frees all that the task took. `signal` ends it early, and this throws. */
export async function inReader<Name extends ReaderName, T>(
  reader: Name,
  task: (tasks: Remote<Tasks[Name]>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  await keepReader(reader);
  signal?.throwIfAborted();
  const worker = new Worker(READER_URLS[reader], { type: 'module' });
  const fault = `The reader of ${reader}s could not be loaded. Connect to the internet, and reload the page`;
  const stopped = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error(fault)));
    signal?.addEventListener('abort', () => reject(signal.reason));
  });
  return Promise.race([task(wrap(worker)), stopped]).finally(() => worker.terminate());
}
