<script setup lang="ts">
import { computed, onBeforeUnmount, watch } from 'vue';
import { gameFrom } from '../../game/tree';
import { writeLog } from '../../formats/write';
import type { Card } from '../../rules/card';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { hasSet } from '../../rules/run';
import { blind } from '../../rules/view';
import { copy } from '../ui/files';
import IconButton from '../ui/IconButton.vue';
import { useSettings } from '../storage/settings';
import CardTable from './CardTable.vue';
import type { Cursor } from '../game/cursor';
import type { Aids, Marks } from './marks';
import RevealSheet from './RevealSheet.vue';

const {
  cursor,
  marks = {},
  aids = {},
  room = undefined,
  maxRoom = undefined,
  fits = undefined,
  shown = undefined,
  onMove = undefined,
} = defineProps<{
  cursor: Cursor;
  label: string;
  marks?: Marks;
  aids?: Aids;
  room?: number;
  maxRoom?: number;
  fits?: readonly Position[];
  /** Drawn in place of the cursor's own position. */
  shown?: Position;
  /** Takes the player's moves, in place of the cursor. */
  onMove?: (move: Move) => unknown;
}>();

const { settings } = useSettings();
const position = computed(() => shown ?? cursor.node.position);
const allAids = computed(() => ({ dim: settings.dim, joins: settings.joins, oneTap: settings.oneTap, ...aids }));
const allMarks = computed(() => ({ faults: cursor.refusal?.columns, ...marks }));
const sets = computed(() =>
  position.value.columns.flatMap(({ up }, column) => (hasSet(position.value.rules, up) ? [column] : [])),
);

const move = (made: Move): unknown => (onMove ? onMove(made) : cursor.act(made));
const reveal = (cards: Card[]): unknown => cursor.asking && cursor.act(cursor.asking, cards);
// Unseen cards go as "??", so that copying a game in progress gives nothing away.
const copyBoard = (): unknown =>
  copy(`\`\`\`board\n${writeLog(gameFrom(blind(position.value)))}\`\`\`\n`, 'Lesson board');

watch(
  () => cursor,
  (_, old) => old.stop(),
);
onBeforeUnmount(() => cursor.stop());
</script>

<template>
  <div class="game-board">
    <CardTable
      :position
      :label
      :marks="allMarks"
      :aids="allAids"
      :room
      :max-room
      :fits
      @move="move"
      @refuse="cursor.refuse($event)"
    >
      <button v-for="column in sets" :key="column" class="bare" @click="move({ kind: 'collect', column })">
        Collect {{ column + 1 }}
      </button>
      <IconButton class="bare" icon="copy" label="Copy as a lesson board" @click="copyBoard" />
    </CardTable>
    <p class="refusal" role="alert">{{ cursor.refusal && `${cursor.refusal.message}.` }}</p>
    <span class="unseen spoken" aria-live="polite">{{ cursor.spoken }}</span>
    <RevealSheet
      v-if="cursor.asking"
      :position="cursor.node.position"
      :move="cursor.asking"
      @named="reveal"
      @close="cursor.refuse()"
    />
  </div>
</template>

<style scoped>
.game-board {
  position: relative;
}

.refusal {
  position: absolute;
  inset: auto 0.5rem 0.5rem;
  width: fit-content;
  margin: 0 auto;
  font: 0.9rem/1.35 var(--sans);
  pointer-events: none;
}

.refusal:not(:empty) {
  padding: 0.35rem 0.7rem;
  border: 1px solid var(--bad);
  border-radius: var(--radius);
  background: var(--bad-wash);
}
</style>
