<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import type { LessonBoard } from '../../../lessons/board';
import { underLift } from '../../../game/relift';
import { readLog } from '../../../formats/read';
import { LIFTS } from '../../../rules/variant';
import { Cursor } from '../../game/cursor';
import GameBoard from '../../board/GameBoard.vue';
import StepButtons from '../../board/StepButtons.vue';
import { drawCards } from '../../game/unknown-cards';
import { runShortcut } from '../../ui/keys';
import SegmentSwitch from '../../ui/SegmentSwitch.vue';
import BoardFigure from './BoardFigure.vue';
import { type Cue, positionsOf, useCue } from './cue';

const { board, cue = undefined } = defineProps<{ board: LessonBoard; cue?: Cue }>();

const { rules } = board.game.root.position;
const lift = ref(rules.lift);
const open = (): Cursor =>
  Cursor.on(lift.value === rules.lift ? readLog(board.log) : underLift(board.game, lift.value).game, {
    draw: drawCards,
  });
const cursor = shallowRef(open());
const reset = (): unknown => (cursor.value = open());
watch(lift, reset);

const marks = useCue(
  board,
  () => cursor.value,
  () => cue,
);
const fits = positionsOf(board.game.root);
const words = computed(() => [...(cursor.value.node.preface ?? []), ...cursor.value.node.comments].join(' '));
const options = LIFTS.map(({ lift: value, name }) => ({ value, label: name }));
</script>

<template>
  <BoardFigure class="example" :columns="rules.columns" @keydown="runShortcut($event, cursor.steps)">
    <template v-if="board.title" #caption>{{ board.title }}</template>
    <SegmentSwitch v-if="board.liftSwitch" v-model="lift" class="switch" label="Lift rule" :options />
    <GameBoard :cursor :label="board.title ?? 'Board'" :marks :fits :aids="board.liftSwitch ? { dim: true } : {}" />
    <template #controls>
      <StepButtons :cursor />
      <button @click="reset">Reset</button>
      <span class="quiet grow rule">{{
        board.liftSwitch ? `Lifts ${LIFTS.find((row) => row.lift === lift)?.takes}` : rules.name
      }}</span>
    </template>
    <template #words
      ><p v-if="words">{{ words }}</p></template
    >
  </BoardFigure>
</template>

<style scoped>
.switch {
  margin-bottom: 0.5rem;
}

.rule {
  text-align: right;
}
</style>
