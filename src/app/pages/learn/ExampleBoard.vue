<script setup lang="ts">
import { computed, defineAsyncComponent, ref, shallowRef, watch } from 'vue';
import { readLog } from '../../../formats/read';
import { type Game, lineAfter } from '../../../game/tree';
import type { TaggedBoard } from '../../../lessons/board-tags';
import { commentText } from '../../../lessons/written-steps';
import { LIFTS } from '../../../rules/variant';
import GameBoard from '../../board/GameBoard.vue';
import { arrowsFor } from '../../board/marks';
import StepButtons from '../../board/StepButtons.vue';
import { Cursor } from '../../game/cursor';
import { drawCards } from '../../game/unknown-cards';
import CardText from '../../ui/CardText.vue';
import { runShortcut } from '../../ui/keys';
import BoardFigure from './BoardFigure.vue';
import { type ProseRequest, useProseRequest } from './prose-request';

// Few boards switch the lift rule, so a lesson's first load goes without the code for that.
const SegmentSwitch = defineAsyncComponent(() => import('../../ui/SegmentSwitch.vue'));

const {
  board,
  request = undefined,
  compared = [],
} = defineProps<{
  board: TaggedBoard;
  request?: ProseRequest;
  /** The boards of its `compare` box, itself among them. */
  compared?: readonly TaggedBoard[];
}>();

const { rules } = board.game.root.position;
const lift = ref(rules.lift);
const options = LIFTS.map(({ lift: value, name }) => ({ value, label: name }));

function open(game: Game): Cursor {
  const opened = Cursor.on(game, { draw: drawCards });
  opened.goTo(lineAfter(game.root).slice(0, board.opensAt).at(-1));
  return opened;
}
const cursor = shallowRef(open(readLog(board.log)));
async function reset(): Promise<void> {
  const relift = board.liftSwitch && (await import('../../../game/relift'));
  cursor.value = open(
    relift && lift.value !== rules.lift ? relift.underLift(board.game, lift.value).game : readLog(board.log),
  );
}
watch(lift, reset);

// Boards that compare lines often share their start, so each shows at least where its own line begins.
const firstMove = compared.length > 1 ? arrowsFor(board.game.root.children[0]?.action) : [];
const marks = useProseRequest(
  { ...board, arrows: board.arrows.length > 0 ? board.arrows : firstMove },
  () => cursor.value,
  () => request,
);
/** A board is made tall enough for this many moves of its line, so that it does not jump as they are played. */
const MOVES_FITTED = 200;
const fits = [board, ...compared]
  .flatMap(({ game }) => [game.root, ...lineAfter(game.root).slice(0, MOVES_FITTED)])
  .map(({ position }) => position);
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
      <span class="quiet count">{{ ruleName }}</span>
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
</style>
