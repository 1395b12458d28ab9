<script setup lang="ts">
// What the reader can do about the mark under the cursor.
import { computed } from 'vue';
import StepList from '../../../ui/StepList.vue';
import type { Review } from '../review';

/** `isRoomy`: there is room to list the steps of the line to learn, and "Next comment" is under the board. */
const { review, isRoomy } = defineProps<{ review: Review; isRoomy?: boolean }>();

const hasBetterLine = computed(() => review.hasBetterLine(review.cursor.node));
const nextComment = computed(() => (isRoomy ? undefined : review.nextComment));
const steps = computed(() => review.reason?.why.steps ?? []);

function walkFrom(step: number): void {
  review.walkBetterLine();
  if (review.overlay?.kind === 'walk') review.overlay.walk.goTo(step);
}
</script>

<template>
  <div v-if="hasBetterLine || nextComment" class="row">
    <button v-if="hasBetterLine" class="primary" @click="review.walkBetterLine()">Better line</button>
    <button v-if="review.reason" @click="review.compare(review.reason)">Compare</button>
    <button v-if="nextComment" @click="review.visit(nextComment)">Next comment</button>
    <template v-else>
      <button v-if="review.showsTableBefore" class="link" @click="review.showTable('after')">Show the move made</button>
      <button v-else class="link" @click="review.showTable('before')">Show the table before</button>
    </template>
  </div>
  <template v-if="isRoomy && review.reason">
    <p class="eyebrow">The line to learn</p>
    <StepList :steps="steps" label="The line to learn" @pick="walkFrom" />
  </template>
</template>

<style scoped>
.eyebrow {
  margin: 0.55rem 0 0;
}

.link {
  margin-left: 0.3rem;
  font-size: 0.85rem;
}

.sideways .link {
  display: none;
}
</style>
