<script setup lang="ts">
// A component of its own, so that the ticking clock redraws nothing else.
import { counted } from '../../../base/english';
import { useSettings } from '../../storage/settings';
import { clockText } from '../../../base/clock';
import { useTable } from './table';

defineProps<{ moves: number }>();
const table = useTable();
const { settings } = useSettings();
</script>

<template>
  <span class="score"
    >{{ counted(moves, 'move')
    }}<template v-if="!settings.hideClock">
      · <span role="timer">{{ clockText(table.seconds) }}</span></template
    ></span
  >
</template>

<style scoped>
.score {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
