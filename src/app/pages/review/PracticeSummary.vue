<script setup lang="ts">
import { computed } from 'vue';
import { sum } from '../../../base/numbers';
import CardText from '../../ui/CardText.vue';
import LessonLink from './LessonLink.vue';
import { FULL_SCORE, type Practice, scoreFor } from './practice';
import type { Review } from './review';

const { review, practice } = defineProps<{ review: Review; practice: Practice }>();
const emit = defineEmits<{ leave: [] }>();

const count = computed(() => practice.questions.length);
const gameScore = computed(() => sum(practice.questions.map(({ loss }) => scoreFor(loss))));
const report = computed(() => review.analysis?.report);
const firstUnsolved = computed(() => practice.results.findIndex(({ isSolved }) => !isSolved));
</script>

<template>
  <section class="summary" aria-label="Practice">
    <template v-if="practice.kind === 'guess'">
      <h2>You scored {{ practice.score }} of {{ FULL_SCORE * count }}</h2>
      <p>
        The moves of the game score {{ gameScore }}. A line earns {{ FULL_SCORE }}, less one for each point of win
        chance that it gives up.
      </p>
    </template>
    <template v-else>
      <h2>You solved {{ practice.solved }} of {{ count }}</h2>
      <p v-if="report?.focus" class="callout">
        <strong>To work on: {{ report.focus.title }}. </strong><CardText :text="`${report.focus.text} `" />
        <LessonLink :lesson="report.focus.lesson" />
      </p>
      <p v-if="report?.fortune">{{ report.fortune }}</p>
    </template>
    <p class="row">
      <button v-if="firstUnsolved >= 0" @click="practice.goTo(firstUnsolved)">Go back to those missed</button>
      <button @click="emit('leave')">All practice</button>
    </p>
  </section>
</template>

<style scoped>
.summary {
  font-size: 0.93em;
}

h2 {
  margin: 0;
  font-size: 1.25em;
}
</style>
