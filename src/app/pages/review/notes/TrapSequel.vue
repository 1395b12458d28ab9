<script setup lang="ts">
// Leads from a trap that costs something to the table where it hurts, or else says what became of it.
import type { Note } from '../../../../analysis/types';
import type { Review } from '../review';
import { isCostlyTrap } from './move-marks';
import MoveLink from './MoveLink.vue';

const { review } = defineProps<{ review: Review; note: Note }>();

function visitTableBefore(ply: number): void {
  review.visit(review.line[ply - 1]);
  review.showTable('after');
}
</script>

<template>
  <span v-if="note.trap && isCostlyTrap(note)" class="sequel">
    <button v-if="note.trap.hurtsAt" class="link" @click="visitTableBefore(note.trap.hurtsAt)">
      See where it hurts
    </button>
    <template v-else-if="note.trap.undoneAt">It is undone at <MoveLink :review :ply="note.trap.undoneAt" />.</template>
    <template v-else>It is never undone.</template>
  </span>
</template>

<style scoped>
.sequel {
  margin-right: 0.7em;
}
</style>
