// An exercise's hints and its solution. The code that words them loads on the first call for help.
import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue';
import { sum } from '../../../base/numbers';
import { nodeAt } from '../../../game/path';
import type { GameNode } from '../../../game/tree';
import type { Exercise } from '../../../lessons/exercise';
import type { ExerciseHint } from '../../../lessons/exercise-hints';
import type { SolutionStep } from '../../../lessons/solution-steps';
import { moveText } from '../../../rules/move';
import type { Attempt } from './attempt';

export interface Help {
  readonly hint: ShallowRef<ExerciseHint | undefined>;
  /** The solution's steps while it is being shown, and otherwise none. */
  readonly solution: ShallowRef<readonly SolutionStep[]>;
  /** The step of the solution that the next move belongs to. */
  readonly currentStep: ComputedRef<number>;
  nextHint(): Promise<void>;
  playSolution(): Promise<void>;
  playStep(index: number): void;
  hideSolution(): void;
}

const SOLUTION_MOVE_MS = 750;

export function useHelp(exercise: Exercise, { cursor, outcome }: Attempt): Help {
  const hint = shallowRef<ExerciseHint>();
  const solution = shallowRef<readonly SolutionStep[]>([]);
  let hintsAt: typeof import('../../../lessons/exercise-hints').hintsAt | undefined;
  let hintsGiven = 0;

  function hideSolution(): void {
    solution.value = [];
  }

  async function nextHint(): Promise<void> {
    ({ hintsAt } = await import('../../../lessons/exercise-hints'));
    // A failed try has only its last move to take back. A solved one starts afresh.
    if (outcome.value?.state === 'failed') cursor.goTo(cursor.node.parent);
    else if (outcome.value?.state !== 'open') cursor.goTo(cursor.game.root);
    cursor.stop();
    hideSolution();
    const hints = hintsAt(exercise, cursor.node);
    hintsGiven = Math.min(hintsGiven + 1, hints.length);
    hint.value = hints[hintsGiven - 1];
  }

  const stepHintAt = (node: GameNode): ExerciseHint | undefined =>
    hintsAt?.(exercise, node).find(({ about }) => about === 'step');

  /** After a move, the step's hint stays for as long as the step does, and the author's are not given again. */
  function followMove(): void {
    if (!hint.value || hint.value.about === 'exercise') return;
    const { node } = cursor;
    const step = stepHintAt(node);
    const isSameStep = step && node.parent && stepHintAt(node.parent)?.text === step.text;
    hint.value = isSameStep ? step : undefined;
    hintsGiven = exercise.hints.length + (isSameStep ? 1 : 0);
  }
  watch(() => cursor.node, followMove, { flush: 'sync' });

  const movesBefore = (index: number): number => sum(solution.value.slice(0, index).map(({ moves }) => moves.length));
  const currentStep = computed(() => solution.value.filter((_, at) => movesBefore(at + 1) <= cursor.node.ply).length);

  function playSteps(from: number, to: number): void {
    const line = solution.value.slice(from, to).flatMap(({ moves }) => moves.map(moveText));
    cursor.playLine(line, nodeAt(cursor.game.root, String(movesBefore(from))), SOLUTION_MOVE_MS);
  }

  async function playSolution(): Promise<void> {
    const { solutionSteps } = await import('../../../lessons/solution-steps');
    hint.value = undefined;
    hintsGiven = 0;
    solution.value = solutionSteps(exercise);
    playSteps(0, solution.value.length);
  }

  const playStep = (index: number): void => playSteps(index, index + 1);

  return { hint, solution, currentStep, nextHint, playSolution, playStep, hideSolution };
}
