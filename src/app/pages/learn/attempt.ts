import { computed, type ComputedRef, ref, type ShallowRef, shallowRef, watch } from 'vue';
import type { LessonBoard } from '../../../lessons/board';
import { type HintStep, hintsAt, type Outcome, outcomeOf } from '../../../lessons/exercise';
import type { Goal } from '../../../lessons/goal';
import { endOf, type GameNode, lineAfter } from '../../../game/tree';
import { readLog } from '../../../formats/read';
import { type Move, moveText } from '../../../rules/move';
import { tableKey } from '../../../rules/position';
import { Cursor } from '../../game/cursor';
import { drawCards } from '../../game/unknown-cards';

export interface Attempt {
  readonly cursor: Cursor;
  /** Undefined while the engine judges. */
  readonly outcome: ShallowRef<Outcome | undefined>;
  readonly hint: ComputedRef<HintStep | undefined>;
  move(move: Move): void;
  nextHint(): void;
  playSolution(): void;
}

const OPEN: Outcome = { state: 'open', message: '' };

/** A reader's tries at one exercise. `tell` hears of each verdict on their own moves, and of each call for help. */
export function useAttempt(
  board: LessonBoard,
  goal: Goal,
  tell: (event: 'solved' | 'failed' | 'helped') => void,
): Attempt {
  const cursor = Cursor.on(readLog(board.log), { draw: drawCards });
  const solution = endOf(board.game.root);
  const outcome = shallowRef<Outcome | undefined>(OPEN);
  const hints = ref(0);
  let isOwn = false;

  // The engine is large, and most exercises never need it.
  const judge = async (node: GameNode): Promise<{ sound: boolean; why: string }> =>
    (await import('../../workers/live')).askAnswer(cursor.game, node, 0);

  async function settle(node: GameNode, before: GameNode): Promise<void> {
    hints.value = Math.min(hints.value, board.hints.length);
    if (outcome.value?.state === 'solved' && node.parent === before) return;
    const own = isOwn && node.parent === before;
    outcome.value = node.ply > 0 ? undefined : OPEN;
    const found =
      node.ply > 0
        ? await outcomeOf(board, goal, node, judge).catch((error: Error) => ({ ...OPEN, message: error.message }))
        : OPEN;
    if (node !== cursor.node) return;
    const praise = tableKey(node.position) === tableKey(solution.position) ? solution.comments : [];
    outcome.value =
      found.state === 'solved'
        ? { ...found, message: [own ? 'Solved.' : 'That is the solution.', ...praise].join(' ') }
        : found;
    if (own && found.state !== 'open') tell(found.state);
  }
  watch(
    () => cursor.node,
    (node, before) => void settle(node, before),
    { flush: 'sync' },
  );

  const hint = computed(() => {
    const steps = hints.value > 0 && outcome.value?.state === 'open' ? hintsAt(board, goal, cursor.node) : [];
    return steps.slice(0, hints.value).at(-1);
  });

  function move(made: Move): void {
    if (outcome.value?.state === 'failed')
      cursor.refusal = { code: 'try-over', message: 'This try is over: undo a move, or reset', columns: [] };
    else if (outcome.value) {
      isOwn = true;
      cursor.act(made);
      isOwn = false;
    }
  }

  function nextHint(): void {
    if (outcome.value?.state !== 'open') cursor.goTo(cursor.game.root);
    hints.value++;
    tell('helped');
  }

  function playSolution(): void {
    hints.value = 0;
    tell('helped');
    cursor.playLine(
      lineAfter(board.game.root).flatMap(({ action }) => (action ? moveText(action) : [])),
      cursor.game.root,
    );
  }

  return { cursor, outcome, hint, move, nextHint, playSolution };
}
