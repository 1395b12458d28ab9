<script setup lang="ts">
// The review's screen: the board, its buttons, and a panel that follows the tab. The app and the offline page share it,
// and the app fills its slots with all that needs the engine.
import { unrefElement, useEventListener } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import { titleOf } from '../../../game/title';
import { withRevealed } from '../../../game/tree';
import type { Action, Move } from '../../../rules/move';
import BoardStage from '../../board/BoardStage.vue';
import GameBoard from '../../board/GameBoard.vue';
import { runShortcut } from '../../ui/keys';
import { useNotices } from '../../ui/notices';
import OverlayControls from './lines/OverlayControls.vue';
import ChanceGraph from './graph/ChanceGraph.vue';
import ComparedTables from './lines/ComparedTables.vue';
import ComparisonPanel from './lines/ComparisonPanel.vue';
import { reviewKeys } from './review-keys';
import MarkActions from './notes/MarkActions.vue';
import MoveNote from './notes/MoveNote.vue';
import ReportPanel from './report/ReportPanel.vue';
import type { Overlay, Review, Tab } from './review';
import ReviewControls from './ReviewControls.vue';
import ReviewTabs from './ReviewTabs.vue';
import { useIsRoomy } from './roomy';
import { boardViewOf } from './board-view';
import MoveList from './moves/MoveList.vue';
import WalkPanel from './lines/WalkPanel.vue';
import './review.css';

const {
  review,
  suggested = undefined,
  showsHidden = false,
} = defineProps<{
  review: Review;
  tabs: readonly Tab[];
  /** The engine's move, to draw on the game's table. */
  suggested?: Action;
  /** The face-down cards show their faces. */
  showsHidden?: boolean;
}>();

defineSlots<{
  /** Beside the title. */
  tools?(): unknown;
  /** Under what is said of the move. */
  note?(): unknown;
  /** In the report, after the thing to work on. */
  report?(): unknown;
  /** Under a line that is being walked. */
  walk?(walked: { overlay: Extract<Overlay, { kind: 'walk' }> }): unknown;
  /** The tabs that this component does not draw. */
  default?(): unknown;
}>();

const notices = useNotices();
const isRoomy = useIsRoomy();
const title = titleOf(review.cursor.game);

const hasNote = computed(() => review.tab === 'note' || (review.tab === 'moves' && isRoomy.value));
const hasList = computed(() => review.tab === 'moves' || (review.tab === 'note' && isRoomy.value));
const hasGraph = computed(() => review.line.length > 1);
/** On a phone, a list takes more of the screen than a note does. */
const noteShare = computed(() => (!review.overlay && ['moves', 'report'].includes(review.tab) ? 0.42 : 0.32));

const view = computed(() => {
  if (showsHidden && !review.overlay) return { table: withRevealed(review.cursor.node), marks: {} };
  return boardViewOf(review, suggested);
});

function move(...moves: Move[]): void {
  if (showsHidden) review.showTable('after');
  if (!moves.every((made) => review.move(made)))
    notices.say({ text: 'This is not the game’s own table. Go back to try your own moves.' });
}

useEventListener('keydown', (event) => runShortcut(event, reviewKeys(review)));

const stage = useTemplateRef('stage');

function scrollToTop(): void {
  for (const box of unrefElement(stage)?.querySelectorAll('.stage-note, .notes') ?? []) box.scrollTop = 0;
}

// What is said of another move, or on another tab, is read from its beginning. Waiting for the frame saves a layout.
watch([() => review.cursor.node, () => review.tab, () => review.overlay?.kind], () =>
  requestAnimationFrame(scrollToTop),
);
</script>

<template>
  <BoardStage ref="stage" class="review" fill :note-share>
    <template #head>
      <div class="head" :class="{ roomy: isRoomy }">
        <div class="title-row">
          <h1 :title>{{ title }}</h1>
          <slot name="tools" />
        </div>
        <ReviewTabs :review :tabs :is-roomy />
      </div>
    </template>

    <template #board="size">
      <ComparedTables
        v-if="review.overlay?.kind === 'comparison' && isRoomy"
        :comparison="review.overlay.comparison"
        :room="size.room"
      />
      <GameBoard
        v-else
        v-bind="size"
        :cursor="review.overlay?.kind === 'walk' ? review.overlay.walk.cursor : review.cursor"
        label="The game"
        :shown="view.table"
        :marks="view.marks"
        :aids="{ open: showsHidden }"
        :run-moves="!review.overlay"
        @move="move"
      />
    </template>

    <template #controls>
      <OverlayControls v-if="review.overlay" :review :overlay="review.overlay" :is-roomy />
      <ReviewControls v-else :review :is-roomy />
      <ChanceGraph v-if="isRoomy && hasGraph" class="wide-graph" :review />
    </template>

    <WalkPanel v-if="review.overlay?.kind === 'walk'" :review :overlay="review.overlay" :is-roomy>
      <slot name="walk" :overlay="review.overlay" />
    </WalkPanel>
    <ComparisonPanel v-else-if="review.overlay" :review :overlay="review.overlay" />
    <div v-else-if="hasNote || hasList" :class="{ both: isRoomy, listing: hasList }">
      <MoveNote v-if="hasNote" class="note" :class="{ opening: !review.cursor.node.parent }" :review>
        <template #actions><MarkActions v-if="isRoomy" :review is-roomy /></template>
        <slot name="note" />
      </MoveNote>
      <ChanceGraph v-if="!isRoomy && hasList && hasGraph" class="small-graph" :review />
      <MoveList v-if="hasList" class="move-list" :review />
    </div>
    <template v-else-if="review.tab === 'report'">
      <ReportPanel v-if="review.analysis" :review :analysis="review.analysis"><slot name="report" /></ReportPanel>
      <slot v-else name="report" />
    </template>
    <slot v-else />

    <template v-if="!isRoomy && !review.overlay && hasNote" #actions><MarkActions :review /></template>
  </BoardStage>
</template>

<style scoped>
.review {
  max-width: 92rem;
  margin: 0.3rem auto 0;
}

.review.sideways {
  --side: clamp(15.5rem, 36%, 21rem);
}

.head {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15rem 1.25rem;
  align-items: center;
}

.head.roomy {
  grid-template-columns: minmax(0, 1fr) var(--side);
}

.title-row {
  display: flex;
  gap: 0.8rem;
  align-items: center;
  font-size: 0.88rem;
  white-space: nowrap;
}

h1 {
  flex: 1;
  min-width: 0;
  margin: 0;
  overflow: hidden;
  font-size: 1.05rem;
  line-height: 1.6;
  text-overflow: ellipsis;
}

.roomy h1 {
  font-size: 1.25rem;
}

.review :deep(.stage-controls) {
  justify-content: center;
}

.review :deep(.one-step) {
  width: 3rem;
}

.wide-graph {
  flex-basis: 100%;
}

.listing {
  display: flex;
  flex-direction: column;
  gap: 0.4rem;
  height: 100%;
}

/* The note has a steady height, so that the move list does not jump at each move. */
.both .note {
  flex: 0 0 56%;
  margin-inline: -4px;
  padding-inline: 4px;
  overflow: hidden auto;
  scrollbar-width: thin;
}

/* An introduction may be long. */
.both .opening {
  flex-basis: auto;
  min-height: 56%;
  max-height: 82%;
}

.move-list {
  flex: 1 0 5rem;
  border-top: 1px solid var(--rule);
}

.sideways .small-graph,
.sideways :deep(.far-step) {
  display: none;
}
</style>
