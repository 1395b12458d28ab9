<script setup lang="ts">
// Adds the line that is being walked to the game's tree, where it can be a variation.
import { computed } from 'vue';
import { namesFor } from '../../../../game/tree';
import type { Review, WalkedLine } from '../review';
import { canBeVariation } from './variations';

const { review, walked } = defineProps<{ review: Review; walked: WalkedLine }>();

const canKeep = computed(() => canBeVariation(review.line, walked.line.from, walked.walk.moves));

/** It stops before a card that the log names nowhere. */
function keep(): void {
  let node = walked.line.from;
  for (const move of walked.walk.moves) {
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
