<script setup lang="ts">
import { computed } from 'vue';
import type { LessonBoard } from '../../../lessons/board';
import GameBoard from '../../board/GameBoard.vue';
import CardText from '../../ui/CardText.vue';
import IconButton from '../../ui/IconButton.vue';
import { runShortcut } from '../../ui/keys';
import BoardFigure from './BoardFigure.vue';
import { type Cue, positionsOf, useCue } from './cue';
import { useWalk } from './walk';

const { board, cue = undefined } = defineProps<{ board: LessonBoard; cue?: Cue }>();

const { cursor, steps, at, marks: stepMarks, show, play } = useWalk(board.log);
const step = computed(() => steps[at.value]);
const isLast = computed(() => at.value === steps.length - 1);
const fits = positionsOf(board);

const cued = useCue(
  board,
  () => cursor,
  () => cue,
);
const marks = computed(() => {
  if (cue) return cued.value;
  const { lit = [], arrows } = stepMarks.value;
  return at.value === 0 ? { lit: [...lit, ...board.lit], arrows: cued.value.arrows } : { lit, arrows };
});

const back = (): void => show(at.value - 1);
const next = (): void => play(at.value + 1);
const keys = {
  ArrowLeft: back,
  '[': back,
  ArrowRight: next,
  ']': next,
  Home: () => show(0),
  End: () => show(steps.length - 1),
};
</script>

<template>
  <BoardFigure class="walk" :board :news="at > 0 ? step.text : undefined" @keydown="runShortcut($event, keys)">
    <template #caption>
      <span class="kind">Walk-through · {{ board.game.root.position.rules.name }}</span>
      <CardText v-if="board.title" :text="board.title" />
    </template>
    <template #default="size">
      <GameBoard v-bind="size" :cursor :label="board.title ?? 'Walk-through'" :marks :fits />
    </template>
    <template #controls>
      <IconButton icon="back" label="Step back" :idle="at === 0" @click="back" />
      <button class="next" :class="{ primary: !isLast }" @click="isLast ? show(0) : next()">
        {{ isLast ? 'Start again' : 'Next' }}
      </button>
      <button :aria-disabled="step.nodes.length === 0" @click="play(at)">Replay</button>
      <span class="quiet grow count">{{ at + 1 }} of {{ steps.length }}</span>
    </template>
    <template #words>
      <p :key="at" class="step"><CardText :text="step.text" /></p>
    </template>
  </BoardFigure>
</template>

<style scoped>
.next {
  min-width: 6.5rem;
}

.count {
  min-width: fit-content;
  text-align: right;
}

/* Room for a usual step, so that the lesson beneath does not jump at each one. */
.step {
  min-height: 3lh;
}
</style>
