<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core';
import { computed, ref } from 'vue';
import { readLog } from '../../../formats/read';
import type { TaggedBoard } from '../../../lessons/board-tags';
import GameBoard from '../../board/GameBoard.vue';
import { Cursor } from '../../game/cursor';
import { drawCards } from '../../game/unknown-cards';
import { Walk } from '../../practice/walk';
import CardText from '../../ui/CardText.vue';
import IconButton from '../../ui/IconButton.vue';
import { runShortcut, stepKeys } from '../../ui/keys';
import BoardFigure from './BoardFigure.vue';
import { type ProseRequest, useProseRequest } from './prose-request';

const { board, request = undefined } = defineProps<{ board: TaggedBoard; request?: ProseRequest }>();

/** Time to find the lit cards before they move, and to follow each move. */
const LOOK_MS = 1100;
const MOVE_MS = 850;

// It always opens on a step with no moves.
const opening = { moves: [], text: 'Press Next to go through it a step at a time.', cards: [] };
const steps = board.steps[0]?.moves.length === 0 ? board.steps : [opening, ...board.steps];
const cursor = Cursor.on(readLog(board.log), { draw: drawCards });
const walk = new Walk(cursor, steps, cursor.node, MOVE_MS);

/** The step whose words are in view. They stay after its moves are made. */
const at = ref(0);
const step = computed(() => steps[at.value]);
const isLast = computed(() => at.value === steps.length - 1);

// A reader who has begun to move the cards is left to it.
const playMoves = (): unknown => walk.place?.made === walk.bounds[at.value] && walk.play(at.value);
const look = useTimeoutFn(playMoves, LOOK_MS, { immediate: false });

/** Shows a step as it ends. */
function show(index: number): void {
  if (!steps[index]) return;
  look.stop();
  at.value = index;
  walk.goTo(index + 1);
}

function play(index: number): void {
  if (!steps[index]) return;
  at.value = index;
  walk.goTo(index);
  look.start();
}

const prose = useProseRequest(
  board,
  () => cursor,
  () => request,
);
const marks = computed(() => {
  if (request) return prose.value;
  const lit = step.value.cards;
  if (at.value === 0) return { ...prose.value, lit: [...lit, ...board.lit] };
  return walk.current === at.value ? walk.marks : { lit };
});

const back = (): void => show(at.value - 1);
const next = (): void => play(at.value + 1);
const keys = stepKeys({ first: () => show(0), back, forward: next, last: () => show(steps.length - 1) });
</script>

<template>
  <BoardFigure class="walk" :board :news="at > 0 ? step.text : undefined" @keydown="runShortcut($event, keys)">
    <template #caption>
      <p class="eyebrow">Walk-through · {{ board.game.root.position.rules.name }}</p>
      <CardText v-if="board.title" :text="board.title" />
    </template>
    <template #default="size">
      <GameBoard v-bind="size" :cursor :label="board.title ?? 'Walk-through'" :marks :fits="walk.tables" />
    </template>
    <template #controls>
      <IconButton icon="back" label="Step back" :idle="at === 0" @click="back" />
      <button class="next" :class="{ primary: !isLast }" @click="isLast ? show(0) : next()">
        {{ isLast ? 'Start again' : 'Next' }}
      </button>
      <button :aria-disabled="step.moves.length === 0" @click="play(at)">Replay</button>
      <span class="quiet count">{{ at + 1 }} of {{ steps.length }}</span>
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

/* Room for a usual step, so that the lesson beneath does not jump at each one. */
.step {
  min-height: 3lh;
}
</style>
