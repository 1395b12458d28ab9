<script setup lang="ts">
// The review's screen: the summary, or the board with its buttons and a panel that follows the tab. The app and the
// offline page share it, and the app fills its slots with all that needs the engine.
import { useEventListener } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import { withRevealed } from '../../../game/tree';
import type { Action, Move } from '../../../rules/move';
import BoardStage from '../../board/BoardStage.vue';
import { CARRIER } from '../../board/carrier';
import GameBoard from '../../board/GameBoard.vue';
import { runShortcut } from '../../ui/keys';
import { useNotices } from '../../ui/notices';
import { boardViewOf } from './board-view';
import ChanceGraph from './graph/ChanceGraph.vue';
import WalkControls from './lines/WalkControls.vue';
import WalkPanel from './lines/WalkPanel.vue';
import MoveList from './moves/MoveList.vue';
import MoveNote from './notes/MoveNote.vue';
import GameSummary from './report/GameSummary.vue';
import type { Retries } from './report/MomentCard.vue';
import type { Review, WalkedLine } from './review';
import { reviewKeys } from './review-keys';
import ReviewControls from './ReviewControls.vue';
import ReviewHead from './ReviewHead.vue';
import { useIsRoomy } from './roomy';
import './review.css';

const {
  review,
  suggested = undefined,
  retries = undefined,
  showsHidden = false,
} = defineProps<{
  review: Review;
  /** The engine's move, to draw on the game's table. */
  suggested?: Action;
  retries?: Retries;
  /** The face-down cards show their faces. */
  showsHidden?: boolean;
}>();

defineSlots<{
  /** Beside the title. */
  tools?(): unknown;
  /** At the top of the summary, among its buttons, and at its foot. */
  status?(): unknown;
  verdict?(): unknown;
  practice?(): unknown;
  foot?(): unknown;
  /** Under what is said of the move. */
  note?(): unknown;
  /** Under a line that is being walked. */
  walk?(props: { walked: WalkedLine }): unknown;
  hindsight?(): unknown;
}>();

const notices = useNotices();
const isRoomy = useIsRoomy();

const hasNote = computed(() => review.tab === 'note' || isRoomy.value);
const hasList = computed(() => review.tab === 'moves' || isRoomy.value);
const hasGraph = computed(() => review.line.length > 1);
/** On a phone, a list takes more of the screen than a note does. */
const noteShare = computed(() => (!review.walked && review.tab === 'moves' ? 0.42 : 0.32));

const view = computed(() => {
  if (showsHidden && !review.walked) return { table: withRevealed(review.cursor.node), marks: {} };
  return boardViewOf(review, suggested);
});

function move(...moves: Move[]): void {
  if (showsHidden) review.showTable('after');
  if (!moves.every((made) => review.move(made)))
    notices.say({ text: 'This is not the game’s own table. Go back to try your own moves.' });
}

useEventListener('keydown', (event) => runShortcut(event, reviewKeys(review)));

const screen = useTemplateRef('screen');

function scrollToTop(): void {
  for (const box of screen.value?.querySelectorAll('.stage-note, .notes') ?? []) box.scrollTop = 0;
}

// What is said of another move, or on another tab, is read from its beginning. Waiting for the frame saves a layout.
watch([() => review.cursor.node, () => review.tab, () => review.walked], () => requestAnimationFrame(scrollToTop));

// The button that led to or from the summary is gone, and the keyboard needs a place to go on from.
watch(
  () => review.showsSummary,
  () => screen.value?.querySelector<HTMLElement>('.tabs [aria-pressed=true]')?.focus(),
  { flush: 'post' },
);
</script>

<template>
  <div ref="screen" class="review">
    <template v-if="review.showsSummary">
      <ReviewHead :review :is-roomy :has-hindsight="!!$slots.hindsight"><slot name="tools" /></ReviewHead>
      <GameSummary :review :retries>
        <template #status><slot name="status" /></template>
        <template #verdict><slot name="verdict" /></template>
        <template #practice><slot name="practice" /></template>
        <slot name="foot" />
      </GameSummary>
    </template>

    <BoardStage v-else fill :note-share>
      <template #head>
        <ReviewHead :review :is-roomy :has-hindsight="!!$slots.hindsight"><slot name="tools" /></ReviewHead>
      </template>

      <template #board="size">
        <GameBoard
          v-bind="size"
          :cursor="review.walked?.walk.cursor ?? review.cursor"
          label="The game"
          :shown="view.table"
          :marks="view.marks"
          :aids="{ open: showsHidden }"
          :carrier="review.walked ? undefined : CARRIER"
          @move="move"
        />
      </template>

      <template #controls>
        <WalkControls v-if="review.walked" :review :walk="review.walked.walk" />
        <ReviewControls v-else :review :is-roomy />
        <ChanceGraph v-if="isRoomy && hasGraph" class="wide-graph" :review />
      </template>

      <WalkPanel v-if="review.walked" :walked="review.walked" :is-roomy>
        <slot name="walk" :walked="review.walked" />
      </WalkPanel>
      <slot v-else-if="review.tab === 'hindsight'" name="hindsight" />
      <div v-else :class="{ both: isRoomy, listing: hasList }">
        <MoveNote v-if="hasNote" class="note" :review :is-roomy><slot name="note" /></MoveNote>
        <ChanceGraph v-if="!hasNote && hasGraph" class="small-graph" :review />
        <MoveList v-if="hasList" class="move-list" :review />
      </div>

      <template v-if="!isRoomy && !review.walked && review.tab === 'note'" #actions>
        <button v-if="review.betterLine" class="primary" @click="review.walk(review.betterLine)">Better line</button>
        <button v-if="review.nextComment" @click="review.visit(review.nextComment)">Next comment</button>
      </template>
    </BoardStage>
  </div>
</template>

<style scoped>
.review {
  max-width: 92rem;
  margin: 0.3rem auto 0;
}

.review > .sideways {
  --side: clamp(15.5rem, 36%, 21rem);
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

/* Most notes fit in the least height, so the move list seldom jumps. A longer one takes the list's room. */
.both .note {
  flex: 0 1 auto;
  min-height: 45%;
  margin-inline: -4px;
  padding-inline: 4px;
  overflow: hidden auto;
  scrollbar-width: thin;
}

.move-list {
  flex: 1 0 4rem;
  border-top: 1px solid var(--rule);
}

.sideways .small-graph,
.sideways :deep(.far-step) {
  display: none;
}
</style>
