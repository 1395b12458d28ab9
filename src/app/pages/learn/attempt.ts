import { type ShallowRef, shallowRef, watch } from 'vue';
import { readLog } from '../../../formats/read';
import { type GameNode, lineTo } from '../../../game/tree';
import type { Exercise } from '../../../lessons/exercise';
import { type Outcome, outcomeAfterSolving, outcomeOf } from '../../../lessons/outcome';
import type { Move } from '../../../rules/move';
import { Cursor } from '../../game/cursor';
import { drawCards } from '../../game/unknown-cards';
import { askEngine } from './ask-engine';

export interface Attempt {
  readonly cursor: Cursor;
  /** How the table in view stands. Undefined while the engine judges. */
  readonly outcome: ShallowRef<Outcome | undefined>;
  /** Makes a move of the reader's own. */
  move(move: Move): void;
}

const OPEN: Outcome = { state: 'open', message: '' };
const TRY_OVER = { code: 'try-over', message: 'This try is over: undo a move, or reset', columns: [] };

/** A reader's tries at one exercise. `tell` hears of each verdict on a move of their own. */
export function useAttempt(exercise: Exercise, tell: (verdict: 'solved' | 'failed') => void): Attempt {
  const cursor = Cursor.on(readLog(exercise.log), { draw: drawCards });
  const outcome = shallowRef<Outcome | undefined>(OPEN);
  /** The nodes at which a line first reached the goal. */
  const solvedAt = new Set<GameNode>();
  const madeByReader = new Set<GameNode>();
  /** The node in view, if the reader reached it by a move and not by going back. */
  let justMade: GameNode | undefined;

  function headed({ state, message }: Outcome, node: GameNode): Outcome {
    if (state !== 'solved') return { state, message };
    const heading = madeByReader.has(node) ? 'Solved.' : 'That is the solution.';
    return { state, message: `${heading} ${message}`.trim() };
  }

  async function judge(node: GameNode): Promise<Outcome> {
    if (!node.parent) return OPEN;
    const solved = lineTo(node.parent).find((earlier) => solvedAt.has(earlier));
    if (solved) return headed(outcomeAfterSolving(exercise, node), solved);
    const found = await outcomeOf(exercise, node, askEngine).catch((error: Error) => ({
      ...OPEN,
      message: error.message,
    }));
    if (found.state === 'solved') solvedAt.add(node);
    if (found.state !== 'open' && node === justMade) tell(found.state);
    return headed(found, node);
  }

  watch(
    () => cursor.node,
    async (node) => {
      justMade = undefined;
      outcome.value = undefined;
      const found = await judge(node);
      if (node === cursor.node) outcome.value = found;
    },
    { flush: 'sync' },
  );

  function move(made: Move): void {
    if (outcome.value?.state === 'failed') return cursor.refuse(TRY_OVER);
    if (!outcome.value || !cursor.act(made)) return;
    justMade = cursor.node;
    madeByReader.add(cursor.node);
  }

  return { cursor, outcome, move };
}
