<script setup lang="ts">
import { computed } from 'vue';
import type { Review } from '../review';
import type { PracticeRounds } from './practice-rounds';

const { review } = defineProps<{ review: Review; rounds: PracticeRounds }>();

const marks = computed(() => review.analysis?.moves.filter(({ why }) => why).length ?? 0);
const moments = computed(() => review.analysis?.report.moments.length ?? 0);
</script>

<template>
  <button v-if="marks > moments" @click="rounds.enter('marks')">Try all {{ marks }} marks</button>
  <button :disabled="rounds.preparing === 'guess'" @click="rounds.enter('guess')">
    {{ rounds.preparing === 'guess' ? 'Finding the real choices…' : 'Guess the plan' }}
  </button>
</template>
