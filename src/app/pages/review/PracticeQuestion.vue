<script setup lang="ts">
// One question of a round: what to do, what the engine says of the try, and afterwards what there was to learn.
import { computed } from 'vue';
import { lossPoints, pointsText } from '../../../wording/loss-words';
import CardText from '../../ui/CardText.vue';
import StepList from '../../ui/StepList.vue';
import { moveCaption } from './captions';
import CommentText from './CommentText.vue';
import { stepsFor } from './engine-lines';
import { FULL_SCORE, type Practice, scoreFor } from './practice';
import ReasonText from './ReasonText.vue';

const { practice } = defineProps<{ practice: Practice }>();
const emit = defineEmits<{ leave: [] }>();

const NOUNS = { guided: 'Moment', mistakes: 'Mistake', guess: 'Decision' };
const TONES = { unfinished: '', solved: 'callout good', better: 'callout warning', same: 'fault', wrong: 'fault' };

const question = computed(() => practice.question);
const ruling = computed(() => (practice.ruling?.outcome === 'unfinished' ? undefined : practice.ruling));
const isGuess = computed(() => practice.kind === 'guess');
const tally = computed(() => (isGuess.value ? `score ${practice.score}` : `${practice.solved} solved`));

const task = computed(() => {
  const { marked, loss, from } = question.value;
  if (!marked)
    return `It is move ${from.ply + 1}. Play the line that you would choose, up to the next new card or set.`;
  const played = marked.node.action?.kind === 'deal' ? 'Dealing' : moveCaption(marked.node);
  const cost = `${played} gave up ${pointsText(lossPoints(loss))} at move ${marked.node.ply}.`;
  if (marked.why.long) return `${cost} Only a very long line is better: see how much of it you can find.`;
  return `${cost} Find a better line, and play it up to the next new card or set.`;
});
</script>

<template>
  <section class="practice" aria-label="Practice">
    <div class="row top">
      <h2 class="grow">
        {{ NOUNS[practice.kind] }} {{ practice.index + 1 }} of {{ practice.questions.length }}
        <small>{{ tally }}</small>
      </h2>
      <button class="link" @click="emit('leave')">All practice</button>
    </div>
    <div role="status">
      <p v-if="practice.fault" class="fault">{{ practice.fault }}</p>
      <p v-else-if="ruling" :class="TONES[ruling.outcome]">
        <strong v-if="isGuess">{{ scoreFor(ruling.loss) }} of {{ FULL_SCORE }}. </strong>
        <CardText :text="` ${ruling.text}`" />
      </p>
      <p v-else-if="practice.hasEnded" class="quiet">The engine is judging…</p>
      <p v-else><CardText :text="task" /></p>
    </div>
    <template v-if="practice.isSettled && question.marked">
      <h3>What was wrong with move {{ question.marked.node.ply }}</h3>
      <ReasonText :why="question.marked.why" />
    </template>
    <template v-else-if="practice.isSettled">
      <h3>In the game: {{ scoreFor(question.loss) }} of {{ FULL_SCORE }}</h3>
      <StepList :steps="stepsFor(question.from.position, question.played)" label="The line played in the game" />
      <CommentText :comments="question.commentary" />
    </template>
  </section>
</template>

<style scoped>
.practice {
  font-size: 0.93em;
  line-height: 1.4;
}

h2,
h3 {
  margin: 0;
  font: 600 1.08em/1.4 var(--sans);
}

h3 {
  margin-top: 0.6rem;
  font-size: 1em;
}

small {
  margin-left: 0.3em;
  color: var(--quiet);
  font-weight: 400;
}

.top .link {
  font-size: 0.9em;
}

p {
  margin: 0.35rem 0;
}
</style>
