import { flushPromises } from '@vue/test-utils';
import { vi } from 'vitest';
import { Attempt } from '../../../src/app/practice/attempt';
import { readAction } from '../../../src/formats/read';

export async function settled() {
  await vi.dynamicImportSettled();
  await flushPromises();
}

/** An attempt, with a way to make written moves and wait for the ruling on them. */
export function playerAt(question, tried?) {
  const attempt = Attempt.at(question, tried);
  async function play(line = '') {
    await settled();
    for (const move of typeof line === 'string' ? (line.match(/\S+/g) ?? []) : line) {
      attempt.move(typeof move === 'string' ? readAction(attempt.cursor.node.position, move) : move);
      await settled();
    }
    return attempt.ruling;
  }
  return { attempt, play, tried: () => attempt.tried.value };
}
