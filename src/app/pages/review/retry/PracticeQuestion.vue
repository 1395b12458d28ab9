<script setup lang="ts">
// The question in hand of a round, and afterwards what there was to learn from the game.
import { computed } from 'vue';
import { movesOf } from '../../../../game/tree';
import { stepsOf } from '../../../../wording/steps';
import { Attempt } from '../../../practice/attempt';
import QuestionBoard from '../../../practice/QuestionBoard.vue';
import StepList from '../../../ui/StepList.vue';
import CommentText from '../notes/CommentText.vue';
import MoveLink from '../notes/MoveLink.vue';
import { FULL_SCORE, type ReviewRound, scoreFor } from './practice-rounds';
import ReasonText from '../notes/ReasonText.vue';
import type { Review } from '../review';

const { round } = defineProps<{ review: Review; round: ReviewRound }>();
const emit = defineEmits<{ leave: [] }>();

const NOUNS = { guided: 'Moment', mistakes: 'Mistake', guess: 'Decision' };

const index = round.index.value;
const { from, nodes, loss, why } = round.questions[index];
const attempt = Attempt.at(round.questions[index], round.tries[index]);

/** A guess is scored only once. */
const guessLoss = computed(() => (why ? undefined : attempt.tried.value.loss));
const label = computed(() => {
  const tally = why ? `${round.solvedCount} solved` : `score ${round.score}`;
  return `${NOUNS[round.kind]} ${index + 1} of ${round.questions.length} · ${tally}`;
});
const next = (): void => round.goTo(index + 1);
</script>

<template>
  <QuestionBoard class="practice" :attempt :label :finished="guessLoss !== undefined" @next="next">
    <template #head>
      <h1 class="unseen">Practice</h1>
      <button class="link" @click="$event.detail > 1 || next()">Skip</button>
      <button class="link leave" @click="emit('leave')">All practice</button>
    </template>
    <p v-if="guessLoss !== undefined">Your first line scores {{ scoreFor(guessLoss) }} of {{ FULL_SCORE }}.</p>
    <template v-if="why" #finished>
      <p>What was wrong with <MoveLink :review :ply="nodes[0].ply" />:</p>
      <ReasonText :why />
    </template>
    <template v-else #finished>
      <p class="eyebrow">In the game: {{ scoreFor(loss) }} of {{ FULL_SCORE }}</p>
      <StepList :steps="stepsOf(from.position, movesOf(nodes))" label="The line played in the game" />
      <CommentText :comments="nodes.flatMap(({ comments }) => comments)" />
    </template>
  </QuestionBoard>
</template>

<style scoped>
.practice {
  max-width: 76rem;
  margin: 0.5rem auto 0;
}

.leave {
  margin-left: 0.4rem;
}
</style>
