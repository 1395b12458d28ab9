// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { effectScope } from 'vue';
import { jobOf } from '../../../src/app/ui/job';

it('cuts a run short by the next one, and by the end of its component', () => {
  const scope = effectScope();
  const signals = {};
  const job = scope.run(() => jobOf((signal, name) => new Promise(() => (signals[name] = signal))));
  job.run('first');
  job.run('second');
  expect([signals.first.aborted, signals.second.aborted, job.state]).toEqual([true, false, 'running']);
  scope.stop();
  expect([signals.second.aborted, job.state]).toEqual([true, 'stopped']);
});

it('keeps the fault of the latest run only, until it is stopped', async () => {
  const job = jobOf((_, message) => Promise.reject(new Error(message)));
  const first = job.run('old');
  await Promise.all([job.run('new'), first]);
  expect(job.fault).toBe('new');
  job.stop();
  expect(job.fault).toBeUndefined();
});
