<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '../../../../base/english';
import type { ReviewRound } from './practice-rounds';

const { round } = defineProps<{ round: ReviewRound }>();

const count = computed(() => round.questions.length);
const unmarked = computed(() => round.questions.filter(({ isMarked }) => !isMarked).length);
</script>

<template>
  <p v-if="round.kind === 'guess'" class="callout good" role="status">
    <b>You got {{ round.score }} of {{ counted(count, 'choice') }} right.</b> A choice is right if your first line would
    get no mark. The moves of the game got {{ unmarked }} right.
  </p>
  <p v-else class="callout good" role="status">
    <b>You solved {{ round.score }} of {{ count }}</b> with no help.
  </p>
</template>
