<script setup lang="ts">
// Adds the line that is being walked to the game's tree. A log can hold a variation only in place of a move, so after
// the last move there is none to keep, and an engine's line is never added to the game itself.
import { computed } from 'vue';
import { movesIn } from './lines';
import type { Review } from './review';

const { review } = defineProps<{ review: Review }>();

const route = computed(() => (review.aside?.kind === 'walk' ? review.aside.walk.route : undefined));
const canKeep = computed(() => route.value && review.canBranch(route.value.from, movesIn(route.value.steps)));
</script>

<template>
  <button v-if="route && canKeep" class="link" @click="review.branch(route.from, movesIn(route.steps))">
    Keep as a variation
  </button>
</template>
