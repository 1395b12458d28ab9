<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '../../../base/english';
import AnalysisStatus from './AnalysisStatus.vue';
import type { Judging } from './judging';
import type { PracticeKind } from './practice';
import { PRACTICE_NAMES, type PracticeRounds } from './practice-rounds';
import { decidingMoments, everyMistake } from './questions';
import type { Review } from './review';

const { review, judging, rounds } = defineProps<{ review: Review; judging: Judging; rounds: PracticeRounds }>();

interface MenuEntry {
  readonly kind: PracticeKind;
  readonly text: string;
  readonly isOpen: boolean;
}

const WAITING = 'This needs the whole analysis.';
const isWhole = computed(() => judging.state === 'done');

function guided(): Omit<MenuEntry, 'kind'> {
  const count = decidingMoments(review).length;
  if (!isWhole.value) return { text: WAITING, isOpen: false };
  if (count === 0) return { text: 'No move of this game is marked.', isOpen: false };
  return { text: `The ${counted(count, 'moment')} that cost most. Try first, then see the answer.`, isOpen: true };
}

function mistakes(): Omit<MenuEntry, 'kind'> {
  const count = everyMistake(review).length;
  const { mistake = 0, blunder = 0 } = review.analysis?.report.counts ?? {};
  const found = `${counted(mistake, 'mistake')} and ${counted(blunder, 'blunder')}`;
  if (!isWhole.value) return { text: count > 0 ? `${found} so far.` : WAITING, isOpen: count > 0 };
  return { text: count > 0 ? `${found}.` : 'This game has no mistake or blunder.', isOpen: count > 0 };
}

function guess(): Omit<MenuEntry, 'kind'> {
  if (!isWhole.value) return { text: WAITING, isOpen: false };
  if (rounds.preparing === 'guess') return { text: 'Finding the decisions…', isOpen: false };
  if (rounds.empty === 'guess') return { text: 'This game has no real decision to make.', isOpen: false };
  return { text: 'Stop at each real decision, play your own line, and get a score.', isOpen: true };
}

const offers = computed((): MenuEntry[] => [
  { kind: 'guided', ...guided() },
  { kind: 'mistakes', ...mistakes() },
  { kind: 'guess', ...guess() },
]);

function progressIn(kind: PracticeKind): string | undefined {
  const round = rounds.latest[kind];
  return round && `${round.solved} of ${round.questions.length} solved`;
}
</script>

<template>
  <div class="practice-menu">
    <AnalysisStatus :review :judging />
    <button v-for="{ kind, text, isOpen } in offers" :key="kind" :disabled="!isOpen" @click="rounds.enter(kind)">
      <b
        >{{ PRACTICE_NAMES[kind] }} <span v-if="progressIn(kind)" class="chip">{{ progressIn(kind) }}</span></b
      >
      <span class="quiet">{{ text }}</span>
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
