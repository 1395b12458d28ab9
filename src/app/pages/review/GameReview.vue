<script setup lang="ts">
// A review in the app: the shared screen, joined to the engine, the library and the address.
import { useActiveElement } from '@vueuse/core';
import { computed, defineAsyncComponent, ref, watch } from 'vue';
import type { Analysis } from '../../../analysis/types';
import type { Level } from '../../../api/replies';
import { counted } from '../../../base/english';
import { readLine } from '../../../formats/read-line';
import { titleOf } from '../../../game/title';
import type { Game } from '../../../game/tree';
import { useSettings } from '../../storage/settings';
import { usePageTitle } from '../../ui/page-title';
import HindsightPanel from './hindsight/HindsightPanel.vue';
import { useHindsight } from './hindsight/hindsight-solver';
import type { LibraryEntry } from './library-entry';
import KeepLine from './lines/KeepLine.vue';
import PlanList from './lines/PlanList.vue';
import { usePlans } from './lines/plans';
import CommentBox from './notes/CommentBox.vue';
import AnalysisStatus from './report/AnalysisStatus.vue';
import { useJudging } from './report/judging';
import WayOn from './report/WayOn.vue';
import { usePracticeRounds } from './retry/practice-rounds';
import PracticeButtons from './retry/PracticeButtons.vue';
import RoundResult from './retry/RoundResult.vue';
import { Review } from './review';
import { useAddress } from './review-address';
import ReviewStage from './ReviewStage.vue';
import ReviewTools from './ReviewTools.vue';

const PracticeQuestion = defineAsyncComponent(() => import('./retry/PracticeQuestion.vue'));

/** `shipped` is the analysis that the build made of this game, if it is one of our replays. */
const { game, entry, shipped = undefined } = defineProps<{ game: Game; entry: LibraryEntry; shipped?: Analysis }>();
/** `stale`: the library has a later version of the game than this. */
const emit = defineEmits<{ stale: [] }>();

const review = Review.of(game, entry.save);
const { settings } = useSettings();
const level = ref<Level>('quick');
useAddress(review, level, entry.id);
usePageTitle(titleOf(game));

const standard = computed(() => ({ level: level.value, sight: settings.sight }));
const judging = useJudging(review, standard, shipped);
const plans = usePlans(review);
const rounds = usePracticeRounds(review, standard);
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
  <ReviewStage
    v-else
    :data-analysis="judging.state"
    :review
    :suggested
    :retries="rounds"
    :shows-hidden="wantsHidden && review.tab === 'hindsight'"
  >
    <template #tools><ReviewTools :level :review :judging :entry /></template>

    <template #status>
      <AnalysisStatus :review :judging />
      <RoundResult v-if="round" :round />
    </template>
    <template #verdict><WayOn :review /></template>
    <template #practice><PracticeButtons v-if="review.isJudged" :review :rounds /></template>
    <template #foot>
      <p class="quiet">
        A move is marked only if steps of up to {{ counted(settings.sight, 'run move') }} would have done better. That
        is your sight, which you can change in Settings.
        <button v-if="level === 'quick'" class="link" @click="level = 'deep'">Look deeper</button>
        <button v-else class="link" @click="level = 'quick'">Back to the quick analysis</button>
      </p>
    </template>

    <template #note>
      <AnalysisStatus v-if="!review.cursor.node.parent" :review :judging />
      <PlanList :review :plans />
      <CommentBox v-model:is-writing="review.isWriting" :cursor="review.cursor" />
    </template>
    <template #walk="{ walked }"><KeepLine :review :walked /></template>
    <template #hindsight><HindsightPanel v-model:shows-hidden="wantsHidden" :review :hindsight /></template>
  </ReviewStage>
</template>
