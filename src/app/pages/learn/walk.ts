import { useTimeoutFn } from '@vueuse/core';
import { computed, type ComputedRef, type Ref, ref } from 'vue';
import { readBoard } from '../../../lessons/board';
import { endOfStep, type WrittenStep } from '../../../lessons/written-steps';
import { moveText } from '../../../rules/move';
import { arrowsFor, type Marks } from '../../board/marks';
import { Cursor } from '../../game/cursor';
import { drawCards } from '../../game/unknown-cards';

export interface Walk {
  readonly cursor: Cursor;
  readonly steps: readonly WrittenStep[];
  /** The index of the step in view. */
  readonly at: Ref<number>;
  readonly marks: ComputedRef<Marks>;
  /** Shows a step as it ends. */
  show(index: number): void;
  /** Shows a step from its start, and plays its moves. */
  play(index: number): void;
}

/** Time to find the lit cards before they move, and to follow each move. */
const LOOK_MS = 1100;
const MOVE_MS = 850;

/** A reader's way through a board's steps. It always opens on a step with no moves. */
export function useWalk(log: string): Walk {
  const { game, steps: written, lit } = readBoard(log);
  const opening = { start: game.root, nodes: [], text: 'Press Next to go through it a step at a time.', lit };
  const steps = written[0]?.nodes.length === 0 ? written : [opening, ...written];
  const cursor = Cursor.on(game, { draw: drawCards });
  const at = ref(0);

  function playMoves(): void {
    const { start, nodes } = steps[at.value];
    const moves = nodes.flatMap(({ action }) => (action ? moveText(action) : []));
    // A reader who has begun to move the cards is left to it.
    if (cursor.node === start) cursor.playLine(moves, start, MOVE_MS);
  }
  const pause = useTimeoutFn(playMoves, LOOK_MS, { immediate: false });

  function show(index: number): void {
    if (!steps[index]) return;
    pause.stop();
    at.value = index;
    cursor.goTo(endOfStep(steps[index]));
  }

  function play(index: number): void {
    if (!steps[index]) return;
    at.value = index;
    cursor.goTo(steps[index].start);
    pause.start();
  }

  const marks = computed(() => {
    const step = steps[at.value];
    const coming = step.nodes.find(({ parent }) => parent === cursor.node);
    return { lit: step.lit, arrows: arrowsFor(coming?.action) };
  });

  return { cursor, steps, at, marks, show, play };
}
