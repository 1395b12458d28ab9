<script setup lang="ts">
import { computed } from 'vue';
import type { Cursor } from '../../game/cursor';
import StepButtons from '../../board/StepButtons.vue';
import IconButton from '../../ui/IconButton.vue';
import { onShortcut } from '../../ui/keys';
import type { Judging } from './analysis';
import { markedPlies } from './marks';

const { cursor, judging } = defineProps<{ cursor: Cursor; judging: Judging }>();

const marked = computed(() => markedPlies(judging.analysis));
const next = computed(() => judging.line[marked.value.find((ply) => ply > cursor.node.ply) ?? -1]);
const previous = computed(() => judging.line[marked.value.findLast((ply) => ply < cursor.node.ply) ?? -1]);

onShortcut({
  ...cursor.steps,
  n: () => cursor.goTo(next.value),
  p: () => cursor.goTo(previous.value),
  a: () => cursor.toggleAutoplay(),
});
</script>

<template>
  <div class="row controls">
    <StepButtons :cursor />
    <IconButton
      icon="last"
      label="Go to the end"
      :idle="cursor.node.children.length === 0"
      @click="cursor.steps.End()"
    />
    <IconButton
      :icon="cursor.playing ? 'pause' : 'play'"
      :label="cursor.playing ? 'Pause' : 'Autoplay'"
      @click="cursor.toggleAutoplay()"
    />
    <button class="previous" :aria-disabled="!previous || undefined" @click="cursor.goTo(previous)">
      Previous mark
    </button>
    <button :aria-disabled="!next || undefined" @click="cursor.goTo(next)">Next mark</button>
  </div>
</template>

<style scoped>
.controls {
  justify-content: center;
}

@media (max-width: 520px) {
  .previous {
    display: none;
  }
}
</style>
