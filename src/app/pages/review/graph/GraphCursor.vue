<script setup lang="ts">
// The line that shows where the cursor is. It stands apart from the graph, so that a step redraws nothing else.
import { computed } from 'vue';
import type { Review } from '../review';

const { review, width } = defineProps<{ review: Review; width: number }>();

const left = computed(() => width * Math.min(1, review.cursor.node.ply / Math.max(1, review.line.length - 1)));
</script>

<template>
  <span class="here" :style="{ translate: `${left}px` }" />
</template>

<style scoped>
.here {
  position: absolute;
  inset: 0 auto 0 -1px;
  border-left: 2px solid var(--ink);
  pointer-events: none;
  will-change: translate;
}
</style>
