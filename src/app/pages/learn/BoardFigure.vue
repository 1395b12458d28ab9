<script setup lang="ts">
// The frame of every board in a lesson: its caption, buttons and words, and beneath them its source and its log.
import { useTemplateRef, watch } from 'vue';
import type { TaggedBoard } from '../../../lessons/board-tags';
import BoardStage from '../../board/BoardStage.vue';
import BoardLog from './BoardLog.vue';

const { board, news = undefined } = defineProps<{
  board: TaggedBoard;
  /** What the words say in answer to the reader. When it changes, they are brought into view with the board. */
  news?: string;
}>();

const stage = useTemplateRef('stage');
const showStage = (): void => stage.value?.scrollIntoView({ block: 'nearest' });
watch(
  () => news,
  () => news && showStage(),
  { flush: 'post' },
);
</script>

<template>
  <figure :style="{ '--columns': board.game.root.position.columns.length }">
    <div ref="stage" class="stage">
      <slot name="stage"
        ><BoardStage :note-share="0.24">
          <template v-if="$slots.caption" #head>
            <div class="caption"><slot name="caption" /></div>
          </template>
          <template #board="size"><slot v-bind="size" /></template>
          <template #controls><slot name="controls" /></template>
          <div class="words" aria-live="polite"><slot name="words" /></div> </BoardStage
      ></slot>
    </div>
    <BoardLog :board />
  </figure>
</template>

<style scoped>
figure {
  width: 100%;
  max-width: max(var(--measure), var(--columns) * 76px);
  margin: 1.5rem auto;
  font: 0.95rem/1.45 var(--sans);
}

.stage {
  scroll-margin: 4px;
}

.caption {
  font-weight: 600;
}

.stage :deep(.stage-head .eyebrow) {
  margin: 0;
  color: var(--accent);
}

.stage :deep(.count) {
  margin-left: auto;
}

.words :deep(> p) {
  margin-block: 0 0.35rem;
}

@media (max-height: 480px) {
  figure {
    max-width: none;
  }
}
</style>
