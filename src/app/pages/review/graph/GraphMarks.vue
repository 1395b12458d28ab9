<script setup lang="ts">
// The marks of a game, each under its place in the graph.
import { computed } from 'vue';
import { listed } from '../../../../base/english';
import { cellsFor } from './graph';
import { isStop, marksOf } from '../notes/move-marks';
import MarkSign from '../notes/MarkSign.vue';
import type { Review } from '../review';

const { review, width } = defineProps<{ review: Review; width: number }>();

const CELL_PIXELS = 24;

const marks = computed(() =>
  review.line.flatMap((node) => {
    const mark = marksOf(review.judged(node)).at(0);
    return mark && isStop(review.judged(node)) ? { node, mark } : [];
  }),
);
const columns = computed(() => Math.max(1, Math.floor(width / CELL_PIXELS)));
const cells = computed(() => cellsFor(marks.value, columns.value, ({ node }) => node.ply / (review.line.length - 1)));

const labelOf = (held: typeof marks.value): string =>
  listed(held.slice(0, 5).map(({ node, mark }) => `${mark.name} at move ${node.ply}`));

/** A cell that holds several marks goes to each in turn. */
function visit(held: typeof marks.value): void {
  const next = held.find(({ node }) => node.ply > review.cursor.node.ply) ?? held[0];
  review.visit(next.node);
}
</script>

<template>
  <div class="cells" :style="{ gridTemplate: `repeat(2, ${CELL_PIXELS}px) / repeat(${columns}, minmax(0, 1fr))` }">
    <button
      v-for="cell in cells"
      :key="cell.marks[0].node.ply"
      :style="{ gridArea: `${cell.row + 1} / ${cell.column + 1}` }"
      :aria-label="labelOf(cell.marks)"
      :title="labelOf(cell.marks)"
      class="bare"
      tabindex="-1"
      @click="visit(cell.marks)"
    >
      <MarkSign v-if="cell.marks.length === 1" :mark="cell.marks[0].mark" title="" />
      <template v-else>+{{ cell.marks.length }}</template>
    </button>
  </div>
</template>

<style scoped>
.cells {
  display: grid;
}

button {
  min-height: 0;
  padding: 0;
  font-size: 0.7rem;
  font-weight: 700;
}
</style>
