// @vitest-environment happy-dom
import { createPinia, setActivePinia } from 'pinia';
import { expect, it, vi } from 'vitest';

vi.mock('comlink', () => ({ wrap: () => ({ holdLock: () => new Promise(() => undefined) }) }));

async function freshEngine() {
  vi.resetModules();
  setActivePinia(createPinia());
  const terminate = vi.fn();
  vi.stubGlobal(
    'Worker',
    class extends EventTarget {
      terminate = terminate;
    },
  );
  const { engineFault, engineWorkers } = await import('../../../src/app/workers/engine-workers');
  return { terminate, engineFault, ask: (task) => engineWorkers.hint.ask(task) };
}

it.each([
  new RangeError('WebAssembly.Instance(): Out of memory: Cannot allocate Wasm memory for new instance'),
  new RangeError('WebAssembly.Memory.grow(): Maximum memory size exceeded'),
  new RangeError('Array buffer allocation failed'),
  'out of memory',
])('starts a new worker after %s, and names memory if that fails too', async (error) => {
  const { ask, terminate, engineFault } = await freshEngine();
  expect(await ask(vi.fn().mockRejectedValueOnce(error).mockResolvedValue('a hint'))).toBe('a hint');
  await expect(ask(vi.fn().mockRejectedValue(error))).rejects.toThrow('The engine ran out of memory');
  expect([terminate.mock.calls.length, engineFault.value]).toEqual([3, undefined]);
  expect(await ask(async () => 'another')).toBe('another');
});

it('switches the engine off only where it cannot be compiled', async () => {
  const { ask, engineFault } = await freshEngine();
  await expect(ask(vi.fn().mockRejectedValue(new Error('No such WebAssembly game')))).rejects.toThrow('No such');
  expect(engineFault.value).toBeUndefined();
  await expect(ask(vi.fn().mockRejectedValue(new WebAssembly.CompileError('bad opcode')))).rejects.toThrow(
    'need WebAssembly',
  );
  expect(engineFault.value).toContain('need WebAssembly');
});
