<script setup lang="ts">
// A picture, the table that was read from it and a question, all on screen together.
import { useTemplateRef } from 'vue';
import { useHeightToFoot } from '../board/room';
import { vScrollsByKey } from '../ui/scrolling';

defineProps<{ title: string }>();
const height = useHeightToFoot(useTemplateRef('page'));
const [table, panel] = [useTemplateRef('tableBox'), useTemplateRef('panelBox')];
defineExpose({ height, table, panel });
</script>

<template>
  <div ref="page" class="wide check-layout" :style="{ height: `${height}px` }">
    <h1 class="unseen">{{ title }}</h1>
    <div class="whole"><slot name="picture" /></div>
    <div ref="tableBox" v-scrolls-by-key class="table"><slot name="table" /></div>
    <div ref="panelBox" class="panel" aria-live="polite"><slot /></div>
  </div>
</template>

<style scoped>
.check-layout {
  display: grid;
  grid-template: 'picture' minmax(4rem, 1fr) 'table' minmax(5rem, 1fr) 'panel' auto / minmax(0, 1fr);
  gap: 0.4rem;
  padding-block: 0.4rem;
}

.whole {
  grid-area: picture;
  width: 100%;
  height: 100%;
}

.whole > :deep(svg) {
  width: 100%;
  height: 100%;
}

.table {
  grid-area: table;
  border-radius: var(--radius);
  background: var(--felt);
  overflow-y: auto;
}

/* It keeps one height from question to question, so that the table does not jump under a thumb. */
.panel {
  grid-area: panel;
  min-height: 9rem;
  font-size: 0.9rem;
}

.panel :deep(.question) {
  display: flex;
  gap: 0.6rem;
}

.panel :deep(.enlarged) {
  flex: none;
  width: clamp(5.5rem, 30%, 10rem);
  height: 7rem;
}

.panel :deep(h2:not(dialog *)) {
  margin: 0;
  font: 600 0.95rem/1.3 var(--sans);
}

.panel :deep(.answers) {
  display: flex;
  gap: 0.3rem;
  margin-block: 0.4rem 0.2rem;
}

.panel :deep(.answers button) {
  flex: 0 1 5rem;
  min-width: 0;
  min-height: 2.75rem;
  padding: 0;
  font-size: 1.1rem;
}

.panel :deep([aria-pressed='true']) {
  border: 2px solid var(--accent);
  background: var(--accent-wash);
}

@media (max-width: 620px) {
  .whole,
  .table {
    width: calc(100% + 2 * var(--gutter) - 4px);
    margin-inline: calc(2px - var(--gutter));
  }
}

@media (orientation: landscape) {
  .check-layout {
    grid-template: 'picture table' minmax(0, 1fr) 'picture panel' auto / minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.4rem 0.75rem;
  }

  .whole,
  .table {
    width: 100%;
    margin: 0;
  }
}
</style>
