<script setup lang="ts">
import IconButton from '../../ui/IconButton.vue';
import type { Review } from './review';

const { review } = defineProps<{ review: Review; isRoomy: boolean }>();
const { cursor } = review;
</script>

<template>
  <IconButton
    class="extra"
    icon="first"
    label="Go to the start"
    :idle="!cursor.node.parent"
    @click="cursor.steps.Home()"
  />
  <IconButton
    class="step"
    icon="back"
    label="Step back"
    :idle="!cursor.node.parent"
    @click="cursor.steps.ArrowLeft()"
  />
  <IconButton
    class="step"
    icon="forward"
    label="Step forward"
    :idle="!cursor.next"
    @click="cursor.steps.ArrowRight()"
  />
  <IconButton class="extra" icon="last" label="Go to the end" :idle="!cursor.next" @click="cursor.steps.End()" />
  <IconButton
    class="extra autoplay"
    :icon="cursor.playing ? 'pause' : 'play'"
    :label="cursor.playing ? 'Pause' : 'Autoplay'"
    @click="cursor.toggleAutoplay()"
  />
  <button
    class="previous"
    :aria-disabled="!review.previousMark || undefined"
    @click="review.visit(review.previousMark)"
  >
    Previous mark
  </button>
  <button :aria-disabled="!review.nextMark || undefined" @click="review.visit(review.nextMark)">Next mark</button>
  <button
    v-if="isRoomy && review.commentCount > 0"
    :aria-disabled="!review.nextComment || undefined"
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
