<script setup lang="ts">
// A review in the app: the shared screen, joined to the engine, the library and the address.
import { useActiveElement } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import type { Level } from '../../../api/replies';
import { readLine } from '../../../formats/read-line';
import { titleOf } from '../../../game/title';
import type { Game } from '../../../game/tree';
import { usePageTitle } from '../../ui/page-title';
import { useAddress } from './review-address';
import AnalysisStatus from './report/AnalysisStatus.vue';
import CommentBox from './notes/CommentBox.vue';
import HindsightPanel from './hindsight/HindsightPanel.vue';
import { useHindsight } from './hindsight/hindsight-solver';
import { useJudging } from './report/judging';
import type { LibraryEntry } from './library-entry';
import KeepLine from './lines/KeepLine.vue';
import LevelSwitch from './report/LevelSwitch.vue';
import PlanList from './lines/PlanList.vue';
import { usePlans } from './lines/plans';
import { usePracticeRounds } from './retry/practice-rounds';
import PracticeMenu from './retry/PracticeMenu.vue';
import PracticeQuestion from './retry/PracticeQuestion.vue';
import PracticeSummary from './retry/PracticeSummary.vue';
import { Review, TABS } from './review';
import ReviewStage from './ReviewStage.vue';
import ReviewTools from './ReviewTools.vue';
import WaysIn from './retry/WaysIn.vue';

const { game, entry } = defineProps<{ game: Game; entry: LibraryEntry }>();
/** `stale`: the library has a later version of the game than this. */
const emit = defineEmits<{ stale: [] }>();

const review = Review.of(game, entry.save);
const level = ref<Level>('quick');
useAddress(review, level, entry.id);
usePageTitle(titleOf(game));

const judging = useJudging(review, () => level.value);
const plans = usePlans(review);
const rounds = usePracticeRounds(review, judging);
const hindsight = useHindsight(review);
const wantsHidden = ref(false);

const round = computed(() => (review.tab === 'practice' ? rounds.current : undefined));
const suggested = computed(() => readLine(review.cursor.node.position, plans.hint.value?.plan ?? []).at(0));

// Opening the game afresh would take the comment box from under someone who is typing.
const focused = useActiveElement();
const isStale = computed(() => entry.changedElsewhere.value && !(focused.value instanceof HTMLTextAreaElement));
watch(isStale, (now) => now && emit('stale'));
</script>

<template>
  <PracticeQuestion v-if="round?.question" :key="round.question.id" :review :round @leave="rounds.leave()" />
  <ReviewStage v-else :review :tabs="TABS" :suggested :shows-hidden="wantsHidden && review.tab === 'hindsight'">
    <template #tools><ReviewTools v-model:level="level" :review :judging :entry /></template>

    <template #note>
      <template v-if="!review.cursor.node.parent">
        <AnalysisStatus :review :judging />
        <p v-if="judging.state === 'done' && review.line.length > 1">{{ review.analysis?.report.story }}</p>
        <WaysIn :review :judging :rounds />
      </template>
      <PlanList :review :plans />
      <CommentBox v-model:is-writing="review.isWriting" :cursor="review.cursor" />
    </template>

    <template #report>
      <AnalysisStatus :review :judging />
      <WaysIn :review :judging :rounds />
      <p class="quiet deeper">This is the {{ level }} analysis. <LevelSwitch v-model="level" /></p>
    </template>

    <template #walk="{ overlay }"><KeepLine :review :overlay /></template>

    <HindsightPanel v-if="review.tab === 'hindsight'" v-model:shows-hidden="wantsHidden" :review :hindsight />
    <PracticeMenu v-else-if="!round" :review :judging :rounds />
    <PracticeSummary v-else :review :round @leave="rounds.leave()" />
  </ReviewStage>
</template>

<style scoped>
/* Where there is room, this is beside the title. */
@media (min-width: 521px) and (min-height: 481px) {
  .deeper {
    display: none;
  }
}
</style>
