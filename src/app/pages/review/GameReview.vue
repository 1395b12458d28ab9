<script setup lang="ts">
import { useWindowSize } from '@vueuse/core';
import { computed, ref, shallowRef, useTemplateRef } from 'vue';
import { withRevealed } from '../../../game/tree';
import type { Cursor } from '../../game/cursor';
import GameBoard from '../../board/GameBoard.vue';
import { arrowsFor, firstOf, type Marks } from '../../board/marks';
import { useRoom } from '../../board/room';
import { askHint, useLive } from '../../workers/live';
import SegmentSwitch from '../../ui/SegmentSwitch.vue';
import { useJudging } from './analysis';
import CandidateList from './CandidateList.vue';
import ChanceGraph from './ChanceGraph.vue';
import CommentBox from './CommentBox.vue';
import HindsightPanel from './HindsightPanel.vue';
import MoveList from './MoveList.vue';
import MoveNotes from './MoveNotes.vue';
import PracticePanel from './PracticePanel.vue';
import ReportPanel from './ReportPanel.vue';
import ReviewControls from './ReviewControls.vue';
import ReviewHead from './ReviewHead.vue';

const { cursor } = defineProps<{ cursor: Cursor }>();
const emit = defineEmits<{ edited: [] }>();

const TABS = (['Moves', 'Report', 'Practice', 'Hindsight'] as const).map((label) => ({ value: label, label }));
const tab = ref<(typeof TABS)[number]['value']>('Moves');
const trial = shallowRef<Cursor>();
const open = ref(false);

const judging = useJudging(cursor);
const hint = useLive(
  () => cursor.node,
  (node) => askHint(cursor.game, node),
);
// The same marks stay the same object, so that the board is not redrawn at each report from the engine.
const marks = computed<Marks>((before) => {
  const { node } = cursor;
  const plan = hint.value?.plan ?? (node.children[0] && judging.of(node.children[0])?.best);
  const now = {
    lit: judging.of(node)?.notes.flatMap(({ cards }) => cards),
    arrows: arrowsFor(firstOf(node.position, plan)),
  };
  return before && JSON.stringify(before) === JSON.stringify(now) ? before : now;
});

const { width, height } = useWindowSize();
const isStacked = computed(() => width.value <= 860);
const below = useRoom(useTemplateRef('board'), () => (isStacked.value ? height.value * 0.27 : 58));
// On a phone held sideways, the board and its buttons fill the screen once the heading has scrolled away.
const room = computed(() => (height.value <= 480 ? Math.max(170, height.value - 116) : below.value));

function jump(ply: number): void {
  cursor.goTo(judging.line[ply]);
  tab.value = 'Moves';
}
</script>

<template>
  <div class="wide review" :class="{ stacked: isStacked }">
    <ReviewHead class="head" :cursor :judging />
    <div class="left">
      <div ref="board" class="board">
        <GameBoard v-if="trial" :cursor="trial" label="Practice board" :room />
        <GameBoard
          v-else
          :cursor
          label="The game"
          :marks
          :room
          :aids="{ open }"
          :shown="open ? withRevealed(cursor.node) : undefined"
        />
      </div>
      <ReviewControls v-if="!trial" :cursor :judging />
    </div>
    <div class="side" :style="{ height: isStacked || room < 400 ? undefined : `${room + 112}px` }">
      <SegmentSwitch v-model="tab" label="View" :options="TABS" />
      <div v-if="tab === 'Moves'" class="panel">
        <MoveNotes class="notes" :cursor :judging />
        <ChanceGraph v-if="judging.line.length > 1" class="graph-box" :cursor :judging />
        <MoveList class="list" :cursor :judging />
        <CandidateList class="plans" :hint :most="3" @play="cursor.playLine($event)" />
        <CommentBox :cursor @edited="emit('edited')" />
      </div>
      <div v-else class="panel">
        <PracticePanel v-if="tab === 'Practice'" v-model:trial="trial" :cursor :judging />
        <HindsightPanel v-else-if="tab === 'Hindsight'" v-model:open="open" :cursor :judging />
        <ReportPanel v-else-if="judging.analysis" :analysis="judging.analysis" @jump="jump" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.review {
  display: grid;
  grid-template-columns: minmax(0, 1fr) clamp(20rem, 32%, 26rem);
  gap: 0.3rem 1.1rem;
  align-items: start;
  padding-block: 0.4rem 0.5rem;
}

.head {
  grid-column: 1 / -1;
}

.left {
  position: sticky;
  top: 0;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
}

.side,
.panel {
  display: flex;
  flex-direction: column;
  gap: 0.5rem;
  min-height: 0;
}

.panel {
  flex: 1;
  margin: -3px -10px;
  padding: 3px 10px;
  overflow: hidden auto;
}

.panel > * {
  flex: none;
}

.graph-box {
  order: -1;
}

.notes {
  min-height: 4.6rem;
}

.panel .list {
  flex: 1 0 7.5rem;
  min-height: 0;
  border-block: 1px solid var(--rule);
}

.plans {
  min-height: 8.3rem;
}

.stacked {
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
}

.stacked .left {
  position: static;
}

.stacked .graph-box {
  order: 0;
}

.stacked .board {
  margin-inline: calc(2px - var(--gutter));
}
</style>
