<script setup lang="ts">
// Values in order, against a labelled scale. With `smoothing`, each is a dot and the line is their running mean.
import { computed } from 'vue';
import { mean } from '../../../base/numbers';
import LinePlot from '../../ui/LinePlot.vue';

const {
  values,
  step,
  smoothing = 1,
} = defineProps<{
  values: readonly number[];
  label: string;
  /** The scale begins and ends on a multiple of this. */
  step: number;
  smoothing?: number;
  /** What stands at the left and the right end. */
  ends: readonly [string, string];
}>();

const scale = computed(() => {
  const low = step * Math.floor(Math.min(...values) / step);
  const high = Math.max(low + step, step * Math.ceil(Math.max(...values) / step));
  return { low, high };
});
const xOf = (index: number): number => 2 + (96 * index) / (values.length - 1);
const yOf = (value: number): number => (100 * (scale.value.high - value)) / (scale.value.high - scale.value.low);
const runningMean = (index: number): number => mean(values.slice(Math.max(0, index + 1 - smoothing), index + 1));
const line = computed(() => values.map((_, index) => `${xOf(index)},${yOf(runningMean(index))}`).join(' '));
const dots = computed(() => values.map((value, index) => `M${xOf(index)} ${yOf(value)}h.001`).join(''));
</script>

<template>
  <LinePlot class="line-chart" :scale="[scale.high, scale.low]" height="6.5rem" role="img" :aria-label="label">
    <path v-if="smoothing > 1" class="dots" :d="dots" />
    <polyline :points="line" />
    <template #under>
      <div class="row ends">
        <span v-for="end in ends" :key="end">{{ end }}</span>
      </div>
    </template>
  </LinePlot>
</template>

<style scoped>
.line-chart {
  margin-top: 1rem;
}

/* A circle would stretch with the plot. The round ends of a line with no length do not. */
.dots {
  stroke: var(--edge);
  stroke-width: 6;
  stroke-linecap: round;
}

.ends {
  flex-wrap: nowrap;
  justify-content: space-between;
  margin-top: 0.25rem;
}
</style>
