<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '../../../../base/english';
import AnalysisStatus from '../report/AnalysisStatus.vue';
import type { Judging } from '../report/judging';
import type { PracticeKind, PracticeRounds } from './practice-rounds';
import { faultPlies, mistakePlies } from '../notes/move-marks';
import { GUIDED_MOMENTS } from './questions';
import type { Review } from '../review';

const { review, judging, rounds } = defineProps<{ review: Review; judging: Judging; rounds: PracticeRounds }>();

const WAITING = 'This needs the whole analysis.';

interface Offer {
  readonly name: string;
  /** What it holds. */
  readonly text: string;
  /** Why it cannot be entered. */
  readonly lack?: string | false;
}

const offers = computed((): Record<PracticeKind, Offer> => {
  const waiting = judging.state !== 'done' && WAITING;
  const moments = Math.min(GUIDED_MOMENTS, faultPlies(review.analysis).length);
  const { mistake = 0, blunder = 0 } = review.analysis?.report.counts ?? {};
  const noDecision = rounds.latest.guess?.questions.length === 0 && 'This game has no real decision to make.';
  return {
    guided: {
      name: 'Guided review',
      text: `The ${counted(moments, 'moment')} that cost most. Try first, then see the answer.`,
      lack: waiting || (moments === 0 && 'No move of this game is marked.'),
    },
    mistakes: {
      name: 'Retry every mistake',
      text: `${counted(mistake, 'mistake')} and ${counted(blunder, 'blunder')}${waiting ? ' so far' : ''}.`,
      lack: mistakePlies(review.analysis).length === 0 && (waiting || 'This game has no mistake or blunder.'),
    },
    guess: {
      name: 'Guess the plan',
      text: 'Stop at each real decision, play your own line, and get a score.',
      lack: waiting || (rounds.preparing === 'guess' && 'Finding the decisions…') || noDecision,
    },
  };
});

function progressIn(kind: PracticeKind): string | undefined {
  const round = rounds.latest[kind];
  return round?.questions.length ? `${round.solvedCount} of ${round.questions.length} solved` : undefined;
}
</script>

<template>
  <div class="practice-menu">
    <AnalysisStatus :review :judging />
    <button v-for="({ name, text, lack }, kind) in offers" :key="kind" :disabled="!!lack" @click="rounds.enter(kind)">
      <b
        >{{ name }} <span v-if="progressIn(kind)" class="chip">{{ progressIn(kind) }}</span></b
      >
      <span class="quiet">{{ lack || text }}</span>
    </button>
  </div>
</template>

<style scoped>
.practice-menu {
  display: grid;
  gap: 0.4rem;
  padding-block: 2px 4px;
}

.practice-menu > button {
  display: grid;
  gap: 0;
  justify-content: start;
  padding-block: 0.4rem;
  line-height: 1.35;
  text-align: left;
}

.practice-menu > button:disabled {
  border-style: dashed;
  background: none;
  opacity: 1;
}

.quiet {
  font-size: 0.85rem;
  font-weight: 400;
}
</style>
