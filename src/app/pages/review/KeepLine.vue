<script setup lang="ts">
// Adds the line that is being walked to the game's tree, where it can be a variation.
import { computed } from 'vue';
import { movesIn } from './engine-lines';
import type { Review } from './review';
import { canBeVariation } from './variations';

const { review } = defineProps<{ review: Review }>();

const sideLine = computed(() => (review.aside?.kind === 'walk' ? review.aside.walk.sideLine : undefined));
const moves = computed(() => movesIn(sideLine.value?.steps ?? []));
const canKeep = computed(() => sideLine.value && canBeVariation(review.line, sideLine.value.from, moves.value));

function keep(): void {
  if (!sideLine.value) return;
  const { from } = sideLine.value;
  const nodes = review.cursor.owner.graft(from, moves.value);
  review.visit(nodes.at(-1) ?? from);
}
</script>

<template>
  <button v-if="canKeep" class="link" @click="keep">Keep as a variation</button>
</template>
