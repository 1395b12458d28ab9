<script setup lang="ts">
// Keeps a board, its buttons and what is said about it on screen together. Long words scroll within their own box.
import { useElementSize, useWindowSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { vScrollsByKey } from '../ui/scrolling';
import { FRAME, LEAST_ROOM, useHeightToFoot, useSideways } from './room';

const { noteShare = 0.3, ...props } = defineProps<{
  /** The stage is the page, and reaches to the foot of the window. Otherwise it is a figure among other things. */
  fill?: boolean;
  /** Under the board, the share of the window's height that the note may take. */
  noteShare?: number;
  /** With `fill`: the board gets all the room that it can, and the note only what it needs. */
  compact?: boolean;
  /** Whatever stands beside the board is on its left. */
  mirrored?: boolean;
}>();

defineSlots<{
  head?(): unknown;
  /** Pass these on to the board with `v-bind`. */
  board(size: { room?: number; maxRoom?: number }): unknown;
  controls?(): unknown;
  /** The note, plan or verdict. */
  default?(): unknown;
  /** Buttons that answer the note. They never scroll away. */
  actions?(): unknown;
}>();

/** From this width there is room for a column of words beside the cards. */
const WIDE = 900;
const MARGIN = 8;

const screen = useWindowSize();
const isSideways = useSideways();
const isBeside = computed(() => isSideways.value || (props.fill && screen.width.value >= WIDE));

const toFoot = useHeightToFoot(useTemplateRef('stage'));
const noteHeight = computed(() => Math.round(screen.height.value * noteShare));
const cellSize = useElementSize(useTemplateRef('cell'));
const headSize = useElementSize(useTemplateRef('head'));
const controlsSize = useElementSize(useTemplateRef('controls'));

/** The height that is not the board's. */
const aroundBoard = computed(() => {
  if (isBeside.value) return 0;
  // A compact stage's note takes its room from the board, and only while there is something to say.
  return (props.compact ? 0 : noteHeight.value) + headSize.height.value + controlsSize.height.value;
});

/** When what lies above leaves too little, the stage takes a whole window, and the reader scrolls to it. */
const height = computed(() => {
  const least = FRAME + LEAST_ROOM + aroundBoard.value;
  return (toFoot.value >= least ? toFoot.value : Math.max(least, screen.height.value)) - MARGIN;
});

const size = computed(() => {
  const roomIn = (pixels: number): number => Math.max(LEAST_ROOM, Math.floor(pixels - FRAME));
  if (props.fill) return { room: roomIn(cellSize.height.value || height.value - aroundBoard.value) };
  return { maxRoom: roomIn(screen.height.value - aroundBoard.value - 4 * MARGIN) };
});
</script>

<template>
  <div
    ref="stage"
    class="board-stage"
    :class="{ fill, compact, mirrored, beside: isBeside, sideways: isSideways }"
    :style="{ '--height': `${height}px`, '--note': `${noteHeight}px` }"
  >
    <div v-if="$slots.head" ref="head" class="stage-head"><slot name="head" /></div>
    <div ref="cell" class="stage-board"><slot name="board" v-bind="size" /></div>
    <div v-if="$slots.controls" ref="controls" class="row stage-controls"><slot name="controls" /></div>
    <div class="stage-side">
      <div v-scrolls-by-key class="stage-note"><slot /></div>
      <div v-if="$slots.actions" class="row stage-actions"><slot name="actions" /></div>
    </div>
  </div>
</template>

<style scoped>
.board-stage {
  --space: 0.45rem;
  display: grid;
  grid-template: 'head' auto 'board' auto 'controls' auto 'side' auto / minmax(0, 1fr);
  scroll-margin: 4px;
}

.stage-head {
  grid-area: head;
  margin-bottom: var(--space);
}

.stage-board {
  grid-area: board;
}

.stage-controls {
  grid-area: controls;
  margin-top: var(--space);
}

.stage-side {
  display: flex;
  flex-direction: column;
  grid-area: side;
  min-height: 0;
}

/* The padding leaves room for focus outlines, which a scrolling box would cut off. */
.stage-note {
  flex: 0 1 auto;
  min-height: 0;
  margin-inline: -4px;
  padding: var(--space) 4px 0;
  outline-offset: -2px;
  overflow: hidden auto;
  scrollbar-width: thin;
}

.stage-actions:not(:empty) {
  padding-top: var(--space);
}

.fill {
  grid-template-rows: auto minmax(0, 1fr) auto var(--note);
  height: var(--height);
}

/* A column that is too long to squeeze any further scrolls, and hides nothing. */
.fill .stage-board {
  min-height: 0;
  overflow: hidden auto;
  scrollbar-width: thin;
}

.fill:not(.compact) .stage-note {
  flex-grow: 1;
}

.fill.compact:not(.beside) {
  grid-template-rows: auto minmax(0, 1fr) auto auto;
  grid-template-areas: 'head' 'board' 'side' 'controls';
}

.compact:not(.beside) .stage-side {
  max-height: var(--note);
}

.beside {
  grid-template: 'head head' auto 'board side' minmax(0, 1fr) 'controls side' auto / minmax(0, 1fr) var(--side);
  column-gap: 1.25rem;
  --side: clamp(19rem, 30%, 26rem);
}

.beside:not(.sideways, .compact) .stage-note {
  padding-top: 0;
}

.compact.beside:not(.sideways) {
  grid-template: 'board head' auto 'board controls' auto 'board side' minmax(0, 1fr) / minmax(0, 1fr) var(--side);
  column-gap: 1rem;
  --side: clamp(16rem, 22%, 20rem);
}

.sideways {
  grid-template: 'board head' auto 'board side' minmax(0, 1fr) 'board controls' auto / minmax(0, 1fr) var(--side);
  column-gap: 0.6rem;
  font-size: 0.88rem;
  line-height: 1.35;
  --side: clamp(12rem, 33%, 20rem);
  --space: 0.3rem;
}

.sideways.compact {
  --side: clamp(11rem, 27%, 16rem);
}

/* The grid runs from right to left, and all that is in it from left to right. */
.mirrored {
  direction: rtl;
}

.mirrored > * {
  direction: ltr;
}

.sideways:not(.fill) {
  max-height: calc(100dvh - 8px);
}

.sideways .stage-head {
  margin-bottom: 0;
}

@media (max-width: 620px) {
  .board-stage:not(.sideways) .stage-board {
    margin-inline: calc(2px - var(--gutter));
  }

  .board-stage:not(.fill, .sideways) .stage-side {
    max-height: var(--note);
  }
}
</style>
