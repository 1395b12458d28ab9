<script setup lang="ts">
// Why a text or a file could not be opened. Where it looked like a position, a sample shows how to write one.
import { computed } from 'vue';
import { POSITION_ADVICE } from '../../formats/sample-position';
import { faultText } from '../ui/notices';
import type { FileReading } from './opener';

const { reading } = defineProps<{ reading: FileReading; inEditor?: boolean }>();

const isPosition = computed(() => reading.error?.code === 'unreadable-position');
const text = computed(() => faultText(reading.file, reading.error).replace(POSITION_ADVICE, ''));
</script>

<template>
  <div v-if="reading.error" class="fault" role="alert">
    <p>
      {{ text }}
      <template v-if="inEditor">
        What was understood is below. Finish it here, or <RouterLink to="/review">go back to the text</RouterLink>.
      </template>
    </p>
    <p v-if="isPosition" class="quiet">
      Type a line for each column, such as <code>1: 5 | 9S 8H</code> or <code>x x x x x 9S 8H</code>, and then the
      stock, such as <code>3 deals left</code>.
    </p>
    <slot />
  </div>
</template>

<style scoped>
code {
  white-space: nowrap;
}
</style>
