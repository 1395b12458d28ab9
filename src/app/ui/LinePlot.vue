<script setup lang="ts">
// The frame of every line chart: a scale, and a drawing of 100 by 100 that stretches to fill its box.

/** `scale` runs from the top down. */
defineProps<{ scale: readonly (string | number)[]; height: string }>();
</script>

<template>
  <div class="line-plot" :style="{ gridTemplateRows: `${height} auto` }">
    <div class="scale" aria-hidden="true">
      <span v-for="value in scale" :key="value">{{ value }}</span>
    </div>
    <div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="half" d="M0 50H100" />
        <slot />
      </svg>
      <slot name="over" />
    </div>
    <div class="under"><slot name="under" /></div>
  </div>
</template>

<style scoped>
.line-plot {
  display: grid;
  grid-template-columns: 2.3rem minmax(0, 1fr);
  color: var(--quiet);
  font-size: 0.7rem;
  font-variant-numeric: tabular-nums;
}

.scale {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  margin-block: -0.35em;
  padding-right: 0.3rem;
  line-height: 1;
  text-align: right;
  white-space: nowrap;
}

.plot {
  position: relative;
}

svg {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
  border-radius: 3px;
  background: var(--wash);
  fill: none;
  stroke: var(--accent);
  stroke-width: 2;
  stroke-linejoin: round;
}

svg :deep(*) {
  vector-effect: non-scaling-stroke;
}

.half {
  stroke: var(--quiet);
  stroke-width: 1;
  opacity: 0.25;
}

.under {
  grid-column: 2;
}
</style>
