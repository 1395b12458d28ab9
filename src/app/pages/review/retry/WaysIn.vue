<script setup lang="ts">
// The best way to begin: a guided review of a game with marks, and guessing the plan in one with commentary.
import { computed } from 'vue';
import type { Judging } from '../report/judging';
import { faultPlies } from '../notes/move-marks';
import type { PracticeRounds } from './practice-rounds';
import type { Review } from '../review';

const { review } = defineProps<{ review: Review; judging: Judging; rounds: PracticeRounds }>();

/** With this many comments, a game has a commentary. */
const COMMENTARY = 5;

const hasMarks = computed(() => faultPlies(review.analysis).length > 0);
const hasCommentary = computed(() => review.commentCount >= COMMENTARY);
</script>

<template>
  <p v-if="judging.state === 'done' && (hasMarks || hasCommentary)" class="row ways-in">
    <button v-if="hasMarks" class="primary" @click="rounds.enter('guided')">Guided review</button>
    <button v-if="hasCommentary" :class="{ primary: !hasMarks }" @click="rounds.enter('guess')">Guess the plan</button>
  </p>
</template>
