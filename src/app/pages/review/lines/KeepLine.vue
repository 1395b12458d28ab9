<script setup lang="ts">
// Adds the line that is being walked to the game's tree, where it can be a variation.
import { computed } from 'vue';
import { namesFor } from '../../../../game/tree';
import type { Overlay, Review } from '../review';
import { canBeVariation } from './variations';

const { review, overlay } = defineProps<{ review: Review; overlay: Extract<Overlay, { kind: 'walk' }> }>();

const canKeep = computed(() => canBeVariation(review.line, overlay.line.from, overlay.walk.moves));

/** It stops before a card that the log names nowhere. */
function keep(): void {
  let node = overlay.line.from;
  for (const move of overlay.walk.moves) {
    const named = namesFor(node, move);
    if (!named) break;
    ({ node } = review.cursor.owner.add(node, move, named));
  }
  review.visit(node);
}
</script>

<template>
  <button v-if="canKeep" class="link" @click="keep">Keep as a variation</button>
</template>
