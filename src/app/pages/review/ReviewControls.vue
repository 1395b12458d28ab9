<script setup lang="ts">
import IconButton from '../../ui/IconButton.vue';
import type { Review } from './review';

const { review } = defineProps<{ review: Review; isRoomy: boolean }>();
const { cursor } = review;

const STEPS = [
  { key: 'Home', icon: 'first', label: 'Go to the start', class: 'extra' },
  { key: 'ArrowLeft', icon: 'back', label: 'Step back', class: 'step' },
  { key: 'ArrowRight', icon: 'forward', label: 'Step forward', class: 'step' },
  { key: 'End', icon: 'last', label: 'Go to the end', class: 'extra' },
] as const;
</script>

<template>
  <IconButton
    v-for="({ key, ...look }, at) in STEPS"
    :key
    v-bind="look"
    :idle="!(at < 2 ? cursor.node.parent : cursor.next)"
    @click="cursor.steps[key]()"
  />
  <IconButton
    class="extra autoplay"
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
button.step {
  width: 3rem;
}

.sideways .extra,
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
