<script setup lang="ts">
// What the reader can do about the mark under the cursor.
import { computed } from 'vue';
import { counted } from '../../../../base/english';
import StepList from '../../../ui/StepList.vue';
import type { Review } from '../review';

/** `isRoomy`: there is room to list the steps of the line to learn, and "Next comment" is under the board. */
const { review, isRoomy } = defineProps<{ review: Review; isRoomy?: boolean }>();

const hasBetterLine = computed(() => review.hasBetterLine(review.cursor.node));
/** A phone's row holds three buttons, and a shorter line is worth more than this one. */
const nextComment = computed(() => (isRoomy || review.reason?.why.short ? undefined : review.nextComment));

/** Of a very long line, only the start is for learning. */
const STEPS_OF_A_LONG_LINE = 3;

const steps = computed(() => review.reason?.why.steps ?? []);
const listedSteps = computed(() =>
  review.reason?.why.long ? steps.value.slice(0, STEPS_OF_A_LONG_LINE) : steps.value,
);
const stepsFolded = computed(() => steps.value.length - listedSteps.value.length);

function walkFrom(step: number): void {
  review.walkBetterLine();
  if (review.overlay?.kind === 'walk') review.overlay.walk.goTo(step);
}
</script>

<template>
  <div v-if="hasBetterLine || nextComment" class="row">
    <button v-if="hasBetterLine" class="primary" @click="review.walkBetterLine()">Better line</button>
    <button v-if="review.reason?.why.short" @click="review.walkReason(review.reason, 'short')">Shorter line</button>
    <button v-if="review.reason" @click="review.compare(review.reason)">Compare</button>
    <button v-if="nextComment" @click="review.visit(nextComment)">Next comment</button>
    <template v-else-if="isRoomy || !review.reason?.why.short">
      <button v-if="review.showsTableBefore" class="link" @click="review.showTable('after')">Show the move made</button>
      <button v-else class="link" @click="review.showTable('before')">Show the table before</button>
    </template>
  </div>
  <template v-if="isRoomy && review.reason">
    <p class="eyebrow">The line to learn</p>
    <StepList :steps="listedSteps" label="The line to learn" @pick="walkFrom" />
    <button v-if="stepsFolded > 0" class="link" @click="walkFrom(listedSteps.length)">
      and {{ counted(stepsFolded, 'more step') }}
    </button>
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
