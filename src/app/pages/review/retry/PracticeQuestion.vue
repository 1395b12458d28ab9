<script setup lang="ts">
// The question in hand of a round, and afterwards what there was to learn from the game.
import { computed } from 'vue';
import { movesOf } from '../../../../game/tree';
import { stepsOf } from '../../../../wording/steps';
import { Attempt } from '../../../practice/attempt';
import QuestionBoard from '../../../practice/QuestionBoard.vue';
import StepList from '../../../ui/StepList.vue';
import { playedMarks } from '../board-view';
import CommentText from '../notes/CommentText.vue';
import MoveLink from '../notes/MoveLink.vue';
import ReasonText from '../notes/ReasonText.vue';
import type { Review } from '../review';
import type { ReviewRound } from './practice-rounds';

const { round } = defineProps<{ review: Review; round: ReviewRound }>();
const emit = defineEmits<{ leave: [] }>();

const NOUNS = { moments: 'Moment', marks: 'Mark', guess: 'Choice' };

const index = round.index.value;
const { from, nodes, isMarked, why } = round.questions[index];
const attempt = Attempt.at(round.questions[index], round.tries[index]);
const played = why ? playedMarks(from.position, why.played) : {};

/** A guess is over with its first whole line. */
const isGuessed = computed(() => !why && attempt.tried.value.loss !== undefined);
const label = computed(
  () => `${NOUNS[round.kind]} ${index + 1} of ${round.questions.length} · ${round.score} ${why ? 'solved' : 'right'}`,
);
const next = (): void => round.goTo(index + 1);
</script>

<template>
  <QuestionBoard
    class="practice"
    :attempt
    :label
    :marks="attempt.movesMade === 0 ? played : {}"
    :finished="isGuessed"
    @next="next"
  >
    <template #head>
      <h1 class="unseen">Practice</h1>
      <button class="link" @click="$event.detail > 1 || next()">Skip</button>
      <button class="link leave" @click="emit('leave')">Summary</button>
    </template>
    <template #default="{ isQuiet }">
      <p v-if="isQuiet && !why" class="quiet">Your first line is right if it would get no mark.</p>
    </template>
    <template v-if="why" #finished>
      <p>What was wrong with <MoveLink :review :ply="nodes[0].ply" />:</p>
      <ReasonText :review :why />
    </template>
    <template v-else #finished>
      <p class="eyebrow">In the game, {{ isMarked ? 'which got a mark' : 'with no mark' }}</p>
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
