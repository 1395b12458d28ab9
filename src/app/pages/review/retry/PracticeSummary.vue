<script setup lang="ts">
import { computed } from 'vue';
import { sum } from '../../../../base/numbers';
import CardText from '../../../ui/CardText.vue';
import LessonLink from '../notes/LessonLink.vue';
import { FULL_SCORE, type ReviewRound, scoreFor } from './practice-rounds';
import type { Review } from '../review';

const { review, round } = defineProps<{ review: Review; round: ReviewRound }>();
const emit = defineEmits<{ leave: [] }>();

const count = computed(() => round.questions.length);
const gameScore = computed(() => sum(round.questions.map(({ loss }) => scoreFor(loss))));
const report = computed(() => review.analysis?.report);
const firstUnsolved = computed(() => round.solved.indexOf(false));
</script>

<template>
  <section class="panel" aria-label="Practice">
    <template v-if="round.kind === 'guess'">
      <h2 class="panel-title">You scored {{ round.score }} of {{ FULL_SCORE * count }}</h2>
      <p>
        The moves of the game score {{ gameScore }}. A line earns {{ FULL_SCORE }}, less one for each point of win
        chance that it gives up.
      </p>
    </template>
    <template v-else>
      <h2 class="panel-title">You solved {{ round.solvedCount }} of {{ count }}</h2>
      <p v-if="report?.focus" class="callout">
        <strong>To work on: {{ report.focus.title }}. </strong><CardText :text="`${report.focus.text} `" />
        <LessonLink :lesson="report.focus.lesson" />
      </p>
      <p v-if="report?.fortune">{{ report.fortune }}</p>
    </template>
    <p class="row">
      <button v-if="firstUnsolved >= 0" @click="round.goTo(firstUnsolved)">Go back to those missed</button>
      <button @click="emit('leave')">All practice</button>
    </p>
  </section>
</template>
