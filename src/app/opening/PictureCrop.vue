<script setup lang="ts">
// A part of the picture, as large as its place allows, with a frame round what is asked about.
import { computed } from 'vue';
import type { Box } from '../../vision';
import type { Image } from './boxes';

const {
  image = undefined,
  part,
  frame = undefined,
} = defineProps<{ image?: Image; part: Box; frame?: Box; label: string }>();

/** The frame stands clear of the card, so that it hides nothing of its rank. */
const outside = computed(() => {
  const room = (frame?.width ?? 0) * 0.05;
  return (
    frame && { x: frame.x - room, y: frame.y - room, width: frame.width + 2 * room, height: frame.height + 2 * room }
  );
});
</script>

<template>
  <svg v-if="image" :viewBox="`${part.x} ${part.y} ${part.width} ${part.height}`" role="img" :aria-label="label">
    <image :href="image.url" :width="image.width" :height="image.height" />
    <rect v-if="outside" v-bind="outside" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  border-radius: var(--radius);
  background: var(--wash);
}

rect {
  fill: none;
  stroke: #f0a;
  stroke-width: 3;
  vector-effect: non-scaling-stroke;
}
</style>
