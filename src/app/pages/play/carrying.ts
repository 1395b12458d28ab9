import { promiseTimeout } from '@vueuse/core';
import { onScopeDispose } from 'vue';
import { carry } from '../../../rules/carry';
import { refusalOf } from '../../../rules/legal';
import type { Move } from '../../../rules/move';
import type { Position } from '../../../rules/position';
import type { Cursor } from '../../game/cursor';

const PAUSE_MS = 170;

/** The single moves that carry a mixed run to where it was dropped. Any other move stands for itself. */
function legsOf(position: Position, move: Move): readonly Move[] {
  const needsCarrying = move.kind === 'shift' && refusalOf(position, move) !== undefined;
  return (needsCarrying && carry(position, move)) || [move];
}

/** Makes a move through `make`, in several legs if it `mayCarry` and must. Anything else that happens cuts it short. */
export function useCarrying(
  cursor: Cursor,
  mayCarry: () => boolean,
  make: (move: Move) => Promise<void>,
): (move: Move) => Promise<void> {
  const leaving = new AbortController();
  onScopeDispose(() => leaving.abort());
  let isCarrying = false;

  async function makeAll(legs: readonly Move[]): Promise<void> {
    for (const leg of legs) {
      const before = cursor.node;
      await make(leg);
      const after = cursor.node;
      const wasMade = after.parent === before && after.action === leg;
      if (!wasMade || leg === legs.at(-1)) return;
      await promiseTimeout(PAUSE_MS);
      if (leaving.signal.aborted || cursor.node !== after) return;
    }
  }

  return async (move) => {
    if (isCarrying) return;
    const legs = mayCarry() ? legsOf(cursor.node.position, move) : [move];
    isCarrying = legs.length > 1;
    await makeAll(legs);
    isCarrying = false;
  };
}
