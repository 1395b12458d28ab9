// A run move is made at once, so nothing can cut it short. The board then shows the tables that it passed through.
import { useTimeoutFn } from '@vueuse/core';
import { computed, type ComputedRef, shallowRef } from 'vue';
import type { Move } from '../../rules/move';
import { preview } from '../../rules/play';
import type { Position } from '../../rules/position';

const MOVE_MS = 190;
/** A long run move goes faster, so that it takes no longer than this. */
const WHOLE_MS = 1100;

/** The table after each move but the last, as far as the first new card. */
function tablesOnTheWay(start: Position, [move, ...rest]: readonly Move[]): Position[] {
  if (rest.length === 0) return [];
  const { position, fresh } = preview(start, move);
  return fresh ? [position] : [position, ...tablesOnTheWay(position, rest)];
}

interface Passing {
  /** Undefined once the moves are played out. */
  readonly table: ComputedRef<Position | undefined>;
  playOut(start: Position, moves: readonly Move[]): void;
}

export function usePassing(): Passing {
  const tables = shallowRef<Position[]>([]);
  let pause = MOVE_MS;

  function show(left: Position[]): void {
    tables.value = left;
    if (left.length > 0) timer.start();
  }
  const timer = useTimeoutFn(
    () => show(tables.value.slice(1)),
    () => pause,
    { immediate: false },
  );

  function playOut(start: Position, moves: readonly Move[]): void {
    pause = Math.min(MOVE_MS, WHOLE_MS / moves.length);
    show(tablesOnTheWay(start, moves));
  }

  return { table: computed(() => tables.value.at(0)), playOut };
}
