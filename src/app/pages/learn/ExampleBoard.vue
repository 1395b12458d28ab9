<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { readLog } from '../../../formats/read';
import { nodeAt } from '../../../game/path';
import { underLift } from '../../../game/relift';
import type { LessonBoard } from '../../../lessons/board';
import { commentText } from '../../../lessons/written-steps';
import { LIFTS } from '../../../rules/variant';
import GameBoard from '../../board/GameBoard.vue';
import { arrowsFor } from '../../board/marks';
import StepButtons from '../../board/StepButtons.vue';
import { Cursor } from '../../game/cursor';
import { drawCards } from '../../game/unknown-cards';
import CardText from '../../ui/CardText.vue';
import { runShortcut } from '../../ui/keys';
import SegmentSwitch from '../../ui/SegmentSwitch.vue';
import BoardFigure from './BoardFigure.vue';
import { type Cue, positionsOf, useCue } from './cue';

const {
  board,
  cue = undefined,
  compared = [],
} = defineProps<{
  board: LessonBoard;
  cue?: Cue;
  /** The boards of its `compare` box, itself among them. */
  compared?: readonly LessonBoard[];
}>();

const { rules } = board.game.root.position;
const lift = ref(rules.lift);
const options = LIFTS.map(({ lift: value, name }) => ({ value, label: name }));

function open(): Cursor {
  const game = lift.value === rules.lift ? readLog(board.log) : underLift(board.game, lift.value).game;
  const opened = Cursor.on(game, { draw: drawCards });
  if (board.opensAt > 0) opened.goTo(nodeAt(game.root, String(board.opensAt)));
  return opened;
}
const cursor = shallowRef(open());
function reset(): void {
  cursor.value = open();
}
watch(lift, reset);

// Boards that compare lines often share their start, so each shows at least where its own line begins.
const firstMove = compared.length > 1 ? arrowsFor(board.game.root.children[0]?.action) : [];
const marks = useCue(
  { ...board, arrows: board.arrows.length > 0 ? board.arrows : firstMove },
  () => cursor.value,
  () => cue,
);
const fits = [board, ...compared].flatMap(positionsOf);
const words = computed(() => {
  const { preface = [], comments } = cursor.value.node;
  return [...preface, ...comments].map(commentText).join(' ');
});
const ruleName = computed(() =>
  board.liftSwitch ? `Lifts ${LIFTS.find((row) => row.lift === lift.value)?.takes}` : rules.name,
);
</script>

<template>
  <BoardFigure class="example" :board @keydown="runShortcut($event, cursor.steps)">
    <template v-if="board.title || board.liftSwitch" #caption>
      <CardText v-if="board.title" :text="board.title" />
      <SegmentSwitch v-if="board.liftSwitch" v-model="lift" class="switch" label="Lift rule" :options />
    </template>
    <template #default="size">
      <GameBoard
        v-bind="size"
        :cursor
        :label="board.title ?? 'Board'"
        :marks
        :fits
        :aids="board.liftSwitch ? { dim: true } : {}"
      />
    </template>
    <template #controls>
      <StepButtons :cursor />
      <button @click="reset">Reset</button>
      <span class="quiet grow rule">{{ ruleName }}</span>
    </template>
    <template #words>
      <p v-if="words"><CardText :text="words" /></p>
    </template>
  </BoardFigure>
</template>

<style scoped>
.switch {
  margin-top: 0.3rem;
}

.rule {
  min-width: fit-content;
  text-align: right;
}
</style>
