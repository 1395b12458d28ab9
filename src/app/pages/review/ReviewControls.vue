<script setup lang="ts">
import StepButtons from '../../board/StepButtons.vue';
import IconButton from '../../ui/IconButton.vue';
import type { Review } from './review';

const { review } = defineProps<{ review: Review; isRoomy: boolean }>();
const { cursor } = review;
</script>

<template>
  <StepButtons :cursor />
  <IconButton class="far-step" icon="last" label="Go to the end" :idle="!cursor.next" @click="cursor.steps.End()" />
  <IconButton
    class="autoplay"
    :icon="cursor.playing ? 'pause' : 'play'"
    :label="cursor.playing ? 'Pause' : 'Autoplay'"
    @click="cursor.toggleAutoplay()"
  />
  <button class="previous" :aria-disabled="!review.previousMark" @click="review.visit(review.previousMark)">
    Previous mark
  </button>
  <button :aria-disabled="!review.nextMark" @click="review.visit(review.nextMark)">Next mark</button>
  <button
    v-if="isRoomy && review.commentCount > 0"
    :aria-disabled="!review.nextComment"
    @click="review.visit(review.nextComment)"
  >
    Next comment
  </button>
</template>

<style scoped>
.sideways .autoplay,
.sideways .previous {
  display: none;
}

@media (max-width: 520px) {
  .previous {
    display: none;
  }
}

@media (max-width: 370px) {
  button.autoplay {
    display: none;
  }
}
</style>
