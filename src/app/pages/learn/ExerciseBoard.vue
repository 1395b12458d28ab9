<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import type { LessonBoard } from '../../../lessons/board';
import { instructionFor, readExercise } from '../../../lessons/exercise';
import { commentText } from '../../../lessons/written-steps';
import type { Move } from '../../../rules/move';
import GameBoard from '../../board/GameBoard.vue';
import { arrowsFor } from '../../board/marks';
import { useProgress } from '../../storage/progress';
import CardText from '../../ui/CardText.vue';
import IconButton from '../../ui/IconButton.vue';
import { runShortcut } from '../../ui/keys';
import { useAttempt } from './attempt';
import BoardFigure from './BoardFigure.vue';
import { type Cue, positionsOf, useCue } from './cue';
import { useHelp } from './help';

const StepList = defineAsyncComponent(() => import('../../ui/StepList.vue'));

const {
  board,
  cue = undefined,
  room = undefined,
  untracked,
} = defineProps<{
  board: LessonBoard;
  cue?: Cue;
  room?: number;
  /** It is no part of a lesson: solving it leaves the course's progress alone, and it has no log beneath it. */
  untracked?: boolean;
}>();
const emit = defineEmits<{ told: [event: 'solved' | 'failed' | 'helped'] }>();

const exercise = readExercise(board.log);
const task = instructionFor(exercise);
const fits = positionsOf(exercise);
const progress = useProgress();
const attempt = useAttempt(exercise, (verdict) => {
  if (verdict === 'solved' && !untracked) progress.solve(exercise);
  emit('told', verdict);
});
const { cursor, outcome } = attempt;
const help = useHelp(exercise, attempt);
const { solution, currentStep } = help;

const hint = computed(() => (outcome.value?.state === 'open' ? help.hint.value : undefined));
const cued = useCue(
  exercise,
  () => cursor,
  () => cue,
);
const marks = computed(() => {
  const step = solution.value.at(currentStep.value);
  if (step) return { lit: step.lit, arrows: arrowsFor(cursor.next?.action) };
  return hint.value?.lit ? { lit: hint.value.lit, arrows: arrowsFor(hint.value.arrow) } : cued.value;
});
const opening = exercise.game.root.comments.map(commentText).join(' ');
const CLASSES = { solved: 'callout good', failed: 'fault', open: '' };

function move(made: Move): void {
  help.hideSolution();
  attempt.move(made);
}

function reset(): void {
  help.hideSolution();
  cursor.steps.Home();
}

function askFor(give: () => Promise<void>): Promise<void> {
  emit('told', 'helped');
  return give();
}

const undo = cursor.steps.ArrowLeft;
const keys = { ArrowLeft: undo, u: undo, Home: reset, h: () => askFor(help.nextHint) };
</script>

<template>
  <BoardFigure
    class="exercise"
    :board="exercise"
    :bare="untracked"
    :news="hint?.text ?? outcome?.message"
    :data-state="outcome?.state"
    @keydown="runShortcut($event, keys)"
  >
    <template #caption>
      <span class="kind">
        {{ exercise.title ?? 'Exercise' }} · {{ cursor.node.position.rules.name }}
        <template v-if="!untracked && progress.isSolved(exercise)"> · ✓ done</template>
      </span>
      <CardText :text="task" />
    </template>
    <template #default="size">
      <GameBoard v-bind="size" :cursor :label="task" :marks :fits :room :on-move="move" />
    </template>
    <template #controls>
      <IconButton icon="undo" label="Undo" :idle="!cursor.node.parent" @click="undo" />
      <button @click="reset">Reset</button>
      <button @click="askFor(help.nextHint)">Hint</button>
      <button @click="askFor(help.playSolution)">Solution</button>
      <span v-if="exercise.mostMoves" class="quiet grow moves">{{ cursor.node.ply }} of {{ exercise.mostMoves }}</span>
      <slot />
    </template>
    <template #words>
      <p v-if="hint" class="callout warning"><CardText :text="hint.text" /></p>
      <p v-if="!outcome && exercise.goal.best && cursor.node.fresh" class="quiet">The engine is judging…</p>
      <p v-else-if="outcome?.message" :class="CLASSES[outcome.state]"><CardText :text="outcome.message" /></p>
      <p v-else-if="opening && !hint && solution.length === 0"><CardText :text="opening" /></p>
      <slot name="verdict" />
      <StepList v-if="solution.length > 0" :steps="solution" :current="currentStep" @pick="help.playStep" />
    </template>
  </BoardFigure>
</template>

<style scoped>
.moves {
  min-width: fit-content;
  text-align: right;
}
</style>
