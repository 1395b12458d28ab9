<script setup lang="ts">
// A component of its own, so that the ticking clock redraws nothing else.
import { counted } from '../../../base/english';
import { clockText } from './clock';
import { useTable } from './table';

defineProps<{ moves: number }>();
const table = useTable() as ReturnType<typeof useTable> & { seconds?: number };
</script>

<template>
  <span class="score"
    >{{ counted(moves, 'move') }} · <span role="timer">{{ clockText(table.seconds ?? 0) }}</span></span
  >
</template>

<style scoped>
.score {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
