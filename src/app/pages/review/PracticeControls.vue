<script setup lang="ts">
// The buttons under the board during practice. The one that leads on is picked out.
import { computed } from 'vue';
import IconButton from '../../ui/IconButton.vue';
import { stepsFor } from './engine-lines';
import type { Practice } from './practice';
import type { Review } from './review';

const { review, practice } = defineProps<{ review: Review; practice: Practice }>();

const outcome = computed(() => practice.ruling?.outcome ?? 'unfinished');
const isLast = computed(() => practice.index === practice.questions.length - 1);

function showAnswer(): void {
  const { from, marked, best } = practice.question;
  practice.reveal();
  if (!marked) return review.walk({ title: 'The engine’s plan', from, steps: stepsFor(from.position, best) });
  practice.retry();
  review.walkReason({ why: marked.why, from });
}
</script>

<template>
  <IconButton icon="undo" label="Take back" :idle="!practice.hasMoved" @click="practice.takeBack()" />
  <button
    :class="{ primary: !practice.isSettled && outcome !== 'unfinished' }"
    :aria-disabled="!practice.hasMoved || undefined"
    @click="practice.retry()"
  >
    Try again
  </button>
  <button @click="showAnswer">Show the answer</button>
  <button :class="{ primary: practice.isSettled }" @click="practice.goTo(practice.index + 1)">
    {{ isLast ? 'Done' : 'Next' }}
  </button>
</template>
