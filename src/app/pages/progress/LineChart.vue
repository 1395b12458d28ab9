<script setup lang="ts">
// Values in order, against a labelled scale. With `smoothing`, each is a dot and the line is their running mean.
import { computed } from 'vue';
import { mean } from '../../../base/numbers';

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
</script>

<template>
  <div class="line-chart" role="img" :aria-label="label">
    <div class="scale">
      <span>{{ scale.high }}</span>
      <span>{{ scale.low }}</span>
    </div>
    <svg>
      <template v-if="smoothing > 1">
        <circle v-for="(value, index) in values" :key="index" :cx="`${xOf(index)}%`" :cy="`${yOf(value)}%`" r="3" />
      </template>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline :points="line" /></svg>
    </svg>
    <div class="ends">
      <span v-for="end in ends" :key="end">{{ end }}</span>
    </div>
  </div>
</template>

<style scoped>
.line-chart {
  display: grid;
  grid-template: 6.5rem auto / auto minmax(0, 1fr);
  gap: 0.25rem 0.5rem;
  margin-top: 1rem;
  color: var(--quiet);
  font-size: 0.78rem;
  font-variant-numeric: tabular-nums;
}

.scale,
.ends {
  display: flex;
  justify-content: space-between;
}

.scale {
  flex-direction: column;
  margin-block: -0.7em;
  text-align: right;
}

.ends {
  grid-column: 2;
}

svg {
  overflow: visible;
}

.line-chart > svg {
  width: 100%;
  height: 100%;
  border-block: 1px solid var(--rule);
}

circle {
  fill: var(--edge);
}

polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2.5;
  stroke-linejoin: round;
  stroke-linecap: round;
  vector-effect: non-scaling-stroke;
}
</style>
