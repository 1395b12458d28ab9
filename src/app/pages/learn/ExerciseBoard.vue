<script setup lang="ts">
import { computed } from 'vue';
import type { LessonBoard } from '../../../lessons/board';
import { type Goal, taskOf } from '../../../lessons/goal';
import { capitalised, counted } from '../../../base/english';
import GameBoard from '../../board/GameBoard.vue';
import { arrowsFor } from '../../board/marks';
import IconButton from '../../ui/IconButton.vue';
import { runShortcut } from '../../ui/keys';
import { useAttempt } from './attempt';
import BoardFigure from './BoardFigure.vue';
import { type Cue, positionsOf, useCue } from './cue';
import { useProgress } from '../../storage/progress';

const { board, cue = undefined, room = undefined } = defineProps<{ board: LessonBoard; cue?: Cue; room?: number }>();
const emit = defineEmits<{ told: [event: 'solved' | 'failed' | 'helped'] }>();

const goal = board.goal as Goal;
const { rules } = board.game.root.position;
const progress = useProgress();
const { cursor, outcome, hint, move, nextHint, playSolution } = useAttempt(board, goal, (event) => {
  if (event === 'solved') progress.solve(board);
  emit('told', event);
});

const task = `${capitalised(taskOf(goal))}${board.mostMoves ? `, in at most ${counted(board.mostMoves, 'move')}` : ''}.`;
const cued = useCue(
  board,
  () => cursor,
  () => cue,
);
const marks = computed(() =>
  hint.value?.lit ? { lit: hint.value.lit, arrows: arrowsFor(hint.value.arrow) } : cued.value,
);
const fits = positionsOf(board.game.root);
const { ArrowLeft: undo, Home: reset } = cursor.steps;
const words = computed(() => outcome.value?.message || (cursor.node.ply === 0 ? cursor.node.comments.join(' ') : ''));
</script>

<template>
  <BoardFigure
    class="exercise"
    :columns="rules.columns"
    :data-state="outcome?.state"
    @keydown="runShortcut($event, { ArrowLeft: undo, u: undo, Home: reset, h: nextHint })"
  >
    <template #caption>
      <span class="kind"
        >{{ board.title ?? 'Exercise' }}<template v-if="progress.isSolved(board)"> · ✓ done</template></span
      >
      {{ task }}
    </template>
    <GameBoard :cursor :label="task" :marks :fits :room :on-move="move" />
    <template #controls>
      <IconButton icon="undo" label="Undo" :idle="!cursor.node.parent" @click="undo" />
      <button @click="reset">Reset</button>
      <button @click="nextHint">Hint</button>
      <button @click="playSolution">Solution</button>
      <span class="quiet grow rule">{{ rules.name }}</span>
      <slot />
    </template>
    <template #words>
      <p v-if="!outcome && goal.best && cursor.node.fresh" class="quiet">The engine is judging…</p>
      <p v-if="words" :class="{ solved: 'callout', failed: 'fault', open: '' }[outcome?.state ?? 'open']">
        {{ words }}
      </p>
      <p v-if="hint" class="callout warning">{{ hint.text }}</p>
    </template>
  </BoardFigure>
</template>

<style scoped>
.kind {
  display: block;
  color: var(--accent);
  font-size: 0.75rem;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

.rule {
  min-width: fit-content;
  text-align: right;
}
</style>
