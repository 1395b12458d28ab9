// One sitting at a puzzle: the player's tries, the hints, and then the solution, a step at a time.
import { computed, type ComputedRef, type Ref, ref, type ShallowRef, shallowRef, watch } from 'vue';
import { gameFrom } from '../../../game/tree';
import type { Outcome } from '../../../lessons/outcome';
import { type Move, moveText, sameMove } from '../../../rules/move';
import { type Step, stepsOf } from '../../../wording/steps';
import { Cursor } from '../../game/cursor';
import { drawCards } from '../../game/unknown-cards';
import { messageOf } from '../../ui/notices';
import { movesTo, OPEN, type Puzzle } from './puzzle';
import { type PuzzleHint, puzzleHints } from './puzzle-hints';

export interface Solving {
  readonly cursor: Cursor;
  /** Undefined while a try is being judged. */
  readonly outcome: ShallowRef<Outcome | undefined>;
  readonly hint: ComputedRef<PuzzleHint | undefined>;
  /** The first verdict, or call for help. Nothing after it counts. */
  readonly result: Ref<'right' | 'missed' | undefined>;
  readonly showsSolution: Ref<boolean>;
  readonly steps: readonly Step<Move>[];
  /** The step of the solution that the board has reached, or -1 if it shows some other line. */
  readonly currentStep: ComputedRef<number>;
  move(move: Move): void;
  askHint(): void;
  giveUp(): void;
  playStep(index: number): void;
}

/** `onResult` is called at most once. */
export function useSolving(puzzle: Puzzle, onResult: (right: boolean) => void): Solving {
  const cursor = Cursor.on(gameFrom(puzzle.start), { draw: drawCards });
  const steps = stepsOf(puzzle.start, puzzle.solution);
  const outcome = shallowRef<Outcome | undefined>(OPEN);
  const result = ref<'right' | 'missed'>();
  const showsSolution = ref(false);
  const hintsAsked = ref(0);

  function settle(right: boolean): void {
    if (result.value) return;
    result.value = right ? 'right' : 'missed';
    onResult(right);
  }

  watch(
    () => cursor.node,
    () => {
      outcome.value = OPEN;
      // The idea holds for the whole puzzle. The other hints were about the last table.
      hintsAsked.value = Math.min(hintsAsked.value, 1);
    },
    { flush: 'sync' },
  );

  async function judge(): Promise<void> {
    const { node } = cursor;
    outcome.value = undefined;
    const found = await puzzle.judge(node).catch((error: unknown) => ({ ...OPEN, message: messageOf(error) }));
    // A verdict counts even if the player has taken the move back while waiting for it.
    if (found.state !== 'open') settle(found.state === 'solved');
    if (found.state === 'solved') showsSolution.value = true;
    if (node === cursor.node) outcome.value = found;
  }

  const isTryOver = (): boolean => outcome.value?.state !== 'open' || (cursor.node.ply > 0 && cursor.node.fresh);

  function move(made: Move): void {
    if (isTryOver())
      cursor.refuse({ code: 'try-over', message: 'This try is over: undo, or start again', columns: [] });
    else if (cursor.act(made)) void judge();
  }

  const hint = computed(() => {
    if (hintsAsked.value === 0 || showsSolution.value || outcome.value?.state !== 'open') return undefined;
    return puzzleHints(puzzle, cursor.node).slice(0, hintsAsked.value).at(-1);
  });

  function askHint(): void {
    if (showsSolution.value) return;
    if (isTryOver()) cursor.goTo(cursor.game.root);
    hintsAsked.value++;
    settle(false);
  }

  function giveUp(): void {
    cursor.goTo(cursor.game.root);
    showsSolution.value = true;
    settle(false);
  }

  const movesBefore = (index: number): Move[] => steps.slice(0, index).flatMap(({ moves }) => moves);

  const currentStep = computed(() => {
    const made = movesTo(cursor.node);
    const follows = made.every((each, at) => at < puzzle.solution.length && sameMove(each, puzzle.solution[at]));
    if (!follows) return -1;
    return steps.filter((_, index) => movesBefore(index + 1).length <= made.length).length;
  });

  function playStep(index: number): void {
    const shown = cursor.node;
    cursor.goTo(cursor.game.root);
    for (const earlier of movesBefore(index)) cursor.act(earlier);
    const from = cursor.node;
    // Coming from elsewhere, the cursor pauses on the step's first table before it moves.
    cursor.goTo(shown);
    cursor.playLine(steps[index].moves.map(moveText), from);
  }

  return { cursor, outcome, hint, result, showsSolution, steps, currentStep, move, askHint, giveUp, playStep };
}
