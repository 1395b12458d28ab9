<script setup lang="ts">
// The player makes the moves that led to a frame. They must reach its table, since the rest of the game goes on from it.
import { computed, shallowRef } from 'vue';
import { readLog } from '../../../formats/read';
import { writeLog } from '../../../formats/write';
import { type Game, lineAfter, lineTo } from '../../../game/tree';
import type { Action } from '../../../rules/move';
import { tableKey } from '../../../rules/position';
import GameBoard from '../../board/GameBoard.vue';
import { Cursor } from '../../game/cursor';
import ModalSheet from '../../ui/ModalSheet.vue';
import { actionsFor, type Moment } from './moments';

const { game, moment } = defineProps<{ game: Game; moment: Moment }>();
const emit = defineEmits<{ played: [actions: readonly Action[] | 'end']; close: [] }>();

const firstPly = moment.moves[0].ply - 1;
function beforeMoment(): Cursor {
  const copy = readLog(writeLog(game));
  const fresh = Cursor.on(copy);
  fresh.node = [copy.root, ...lineAfter(copy.root)][firstPly];
  return fresh;
}
const cursor = shallowRef(beforeMoment());
const line = computed(() => lineTo(cursor.value.node).slice(firstPly));
const hasArrived = computed(() => tableKey(cursor.value.node.position) === tableKey(moment.end.position));
</script>

<template>
  <ModalSheet title="Make the moves that you played" @close="emit('close')">
    <GameBoard :key="cursor.key" :cursor :max-room="260" label="The table before those moves" />
    <p class="row">
      <button class="primary" :disabled="!hasArrived" @click="emit('played', actionsFor(line, moment))">
        Use these moves
      </button>
      <button :disabled="line.length === 0" @click="cursor = beforeMoment()">Start again</button>
    </p>
    <p class="quiet">
      They must reach the table as it was read. If that table is wrong,
      <button class="link" @click="emit('played', 'end')">end the game before it</button>.
    </p>
  </ModalSheet>
</template>
