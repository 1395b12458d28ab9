import { parentPort } from 'node:worker_threads';
import { JOBS } from './jobs';
import type { JobName } from './threads';

parentPort?.on('message', ({ name, input }: { name: JobName; input: never }) =>
  parentPort?.postMessage(JOBS[name](input)),
);
