<script setup lang="ts">
// Why a text or a file could not be opened. Where it looked like a position, a sample shows how to write one.
import { computed } from 'vue';
import { POSITION_ADVICE } from '../../formats/advice';
import { faultText } from '../ui/notices';
import type { Arrival } from './inbox';

const { arrival } = defineProps<{ arrival: Arrival; inEditor?: boolean }>();

const SAMPLE = ['1: 5 | 9S 8H', '2: x x x x KC', '3: empty', '…', '10: 4 hidden, 10D', '3 deals left'].join('\n');

const isPosition = computed(() => arrival.error?.code === 'unreadable-position');
const text = computed(() => faultText(arrival.file, arrival.error).replace(POSITION_ADVICE, ''));
</script>

<template>
  <div v-if="arrival.error" class="fault" role="alert">
    <p>
      {{ text }}
      <template v-if="inEditor">
        What was understood is below. Finish it here, or <RouterLink to="/review">go back to the text</RouterLink>.
      </template>
    </p>
    <details v-if="isPosition" :open="!inEditor">
      <summary>How to type a position</summary>
      <p>A line for each column, with its hidden cards first, and then the stock:</p>
      <pre>{{ SAMPLE }}</pre>
    </details>
    <slot />
  </div>
</template>

<style scoped>
summary {
  cursor: pointer;
}
</style>
