<script setup lang="ts">
// A component of its own, so that the ticking clock redraws nothing else.
import { counted } from '../../../base/english';
import { clockText } from './clock';
import { useTable } from './table';

defineProps<{ moves: number }>();
const table = useTable();
</script>

<template>
  <span class="score"
    >{{ counted(moves, 'move') }} · <span role="timer">{{ clockText(table.seconds) }}</span></span
  >
</template>

<style scoped>
.score {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
