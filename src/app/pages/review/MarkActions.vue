<script setup lang="ts">
import StepList from '../../ui/StepList.vue';
import { betterLineOf } from './lines';
import type { Review } from './review';

/** `withSteps`: there is room to list the steps of the line to learn. */
const { review } = defineProps<{ review: Review; withSteps?: boolean }>();

function walkFrom(step: number): void {
  review.walkBetterLine();
  if (review.aside?.kind === 'walk') review.aside.walk.goToStep(step);
}
</script>

<template>
  <div v-if="betterLineOf(review.judged(review.cursor.node))" class="row mark-actions">
    <button class="primary" @click="review.walkBetterLine()">Better line</button>
    <button v-if="review.case" @click="review.compare(review.case)">Compare</button>
    <button v-if="review.showsTableBefore" class="link" @click="review.showTable('after')">Show the move made</button>
    <button v-else class="link" @click="review.showTable('before')">Show the table before</button>
  </div>
  <StepList
    v-if="withSteps && review.case"
    class="steps"
    :steps="review.case.why.steps"
    label="The line to learn"
    @pick="walkFrom"
  />
</template>

<style scoped>
.steps {
  margin-top: 0.3rem;
}

.link {
  margin-left: 0.3rem;
  font-size: 0.85rem;
}

.sideways .link {
  display: none;
}
</style>
