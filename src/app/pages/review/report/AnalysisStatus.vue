<script setup lang="ts">
// Says so when the analysis is not whole, so that a lack of marks is never taken for a lack of mistakes.
import { computed } from 'vue';
import type { Judging } from './judging';
import type { Review } from '../review';

const { review } = defineProps<{ review: Review; judging: Judging }>();

const reached = computed(() => `move ${review.analysis?.moves.length ?? 0} of ${review.line.length - 1}`);
</script>

<template>
  <p v-if="judging.fault" class="fault" role="alert">{{ judging.fault }}</p>
  <p v-else-if="judging.state === 'stopped'" class="callout">
    The analysis was stopped at {{ reached }}, so the rest has no marks.
    <button class="link" @click="judging.run()">Analyse the rest</button>
  </p>
  <p v-else-if="judging.state === 'running'" class="quiet">Judging the game: {{ reached }}.</p>
</template>
