<script setup lang="ts">
import { computed } from 'vue';
import type { Shift } from '../../rules/move';
import { leftOf, type Scale, type Spot } from './geometry';

const { arrows, spots, scale } = defineProps<{ arrows: readonly Shift[]; spots: readonly Spot[]; scale: Scale }>();

const paths = computed(() =>
  arrows.flatMap(({ from, to, count }) => {
    const head = spots.find((spot) => spot.column === from && spot.count === count);
    const top = spots.find((spot) => spot.column === to && spot.count === 1);
    if (!head) return [];
    const side = Math.sign(to - from);
    const size = Math.max(7, scale.width * 0.2);
    const [x1, y1] = [leftOf(scale, from) + scale.width * (0.5 + 0.42 * side), head.y + head.strip * 0.9];
    const [x2, y2] = [leftOf(scale, to) + scale.width / 2, top ? top.y + top.height * 0.75 : scale.height / 2];
    const [bendX, bendY] = [(x1 + x2) / 2, Math.max(y1, y2) + scale.width * 0.5];
    const angle = Math.atan2(y2 - bendY, x2 - bendX);
    const barb = (turn: number): string =>
      `${x2 - size * Math.cos(angle + turn)} ${y2 - size * Math.sin(angle + turn)}`;
    return [`M${x1} ${y1}Q${bendX} ${bendY} ${x2} ${y2}M${barb(0.55)}L${x2} ${y2}L${barb(-0.55)}`];
  }),
);
</script>

<template>
  <svg class="arrows" aria-hidden="true" :style="{ '--stroke': `${Math.max(3, scale.width * 0.07)}px` }">
    <g v-for="d in paths" :key="d" class="arrow">
      <path :d class="edge" />
      <path :d />
    </g>
  </svg>
</template>

<style scoped>
.arrows {
  position: absolute;
  z-index: 900;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
  pointer-events: none;
}

path {
  fill: none;
  stroke: var(--light);
  stroke-width: var(--stroke);
  stroke-linecap: round;
  stroke-linejoin: round;
}

.edge {
  stroke: #3b2a00;
  stroke-width: calc(var(--stroke) + 2.5px);
}
</style>
