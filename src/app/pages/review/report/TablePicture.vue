<script setup lang="ts">
// A table to look at. It takes no moves, so a finger on it still scrolls the page.
import type { Position } from '../../../../rules/position';
import CardTable from '../../../board/CardTable.vue';
import type { Marks } from '../../../board/marks';

defineProps<{ position: Position; label: string; marks?: Marks }>();
</script>

<template>
  <div class="table-picture" role="img" :aria-label="label">
    <CardTable :position :label :marks :max-room="300" inert />
  </div>
</template>

<style scoped>
.table-picture {
  cursor: pointer;
}
</style>
