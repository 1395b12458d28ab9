<script setup lang="ts">
// A table tied to a cursor: it makes the player's moves, and says why one is refused.
import { computed, defineAsyncComponent, onBeforeUnmount, watch, watchEffect } from 'vue';
import { gameFrom } from '../../game/tree';
import { writeLog } from '../../formats/write';
import type { Card } from '../../rules/card';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { hasSet } from '../../rules/run';
import { blind } from '../../rules/view';
import { copy } from '../ui/files';
import IconButton from '../ui/IconButton.vue';
import { lifetimeOf } from '../ui/notices';
import { useSettings } from '../storage/settings';
import CardTable, { type TableProps } from './CardTable.vue';
import type { Carrier } from './carrier';
import { usePassing } from './passing';
import type { Cursor } from '../game/cursor';

// Few boards ever ask for a card, so a lesson's first load goes without the sheet.
const RevealSheet = defineAsyncComponent(() => import('./RevealSheet.vue'));

interface Props extends Omit<TableProps, 'position'> {
  cursor: Cursor;
  /** Drawn in place of the cursor's own position. */
  shown?: Position;
  /** A few words over the foundation, where they move no card. */
  praise?: string;
  /** With it one drag may make a whole run move, unless the player has switched that off. It needs `onMove`. */
  carrier?: Carrier;
  /** Takes the player's move in place of the cursor, with the further single moves of a run move. */
  onMove?: (move: Move, ...further: Move[]) => unknown;
}

const {
  cursor,
  marks,
  aids,
  carrier = undefined,
  praise = '',
  shown = undefined,
  onMove = undefined,
  ...table
} = defineProps<Props>();

const { settings } = useSettings();
const passing = usePassing();
const position = computed(() => passing.table.value ?? shown ?? cursor.node.position);

const carry = computed(() => (settings.carry ? carrier : undefined));
const allAids = computed(() => {
  const { dim, joins, oneTap } = settings;
  return { dim, joins, oneTap, carry: carry.value?.quickMovesFor, ...aids };
});
const allMarks = computed(() => (passing.table.value ? {} : { faults: cursor.refusal?.columns, ...marks }));
const sets = computed(() =>
  position.value.columns.flatMap(({ up }, column) => (hasSet(position.value.rules, up) ? [column] : [])),
);

function move(made: Move): unknown {
  if (passing.table.value) return;
  if (!onMove) return cursor.act(made);
  if (made.kind !== 'shift' || !carry.value) return onMove(made);
  const start = position.value;
  const moves = carry.value.movesFor(start, made);
  if (!moves) return cursor.refuse(carry.value.refusalOf(start, made));
  onMove(moves[0], ...moves.slice(1));
  if (!cursor.refusal && !cursor.asking) passing.playOut(start, moves);
}

const reveal = (cards: Card[]): unknown => cursor.asking && cursor.act(cursor.asking, cards);
// Unseen cards go as "??", so that copying a game in progress gives nothing away.
const copyBoard = (): unknown =>
  copy(`\`\`\`board\n${writeLog(gameFrom(blind(position.value)))}\`\`\`\n`, 'Lesson board');

watchEffect((onCleanup) => {
  if (!cursor.refusal) return;
  const timer = setTimeout(() => cursor.refuse(), lifetimeOf({ text: cursor.refusal.message }));
  onCleanup(() => clearTimeout(timer));
});

// A refusal is about the table on which it was made.
watch([position, () => cursor.refusal], ([, refusal], [, before]) => refusal && refusal === before && cursor.refuse());

watch(
  () => cursor,
  (_, old) => old.stop(),
);
onBeforeUnmount(() => cursor.stop());
</script>

<template>
  <div class="game-board">
    <CardTable v-bind="table" :position :marks="allMarks" :aids="allAids" @move="move" @refuse="cursor.refuse($event)">
      <button v-for="column in sets" :key="column" class="bare" @click="move({ kind: 'collect', column })">
        Collect {{ column + 1 }}
      </button>
      <IconButton class="bare" icon="copy" label="Copy as a lesson board" @click="copyBoard" />
    </CardTable>
    <p class="refusal" role="alert" @click="cursor.refuse()">{{ cursor.refusal && `${cursor.refusal.message}.` }}</p>
    <p class="praise" role="status">{{ cursor.refusal ? '' : praise }}</p>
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

/* It lies over the foundation, where no card can be played, and grows upward if it must. */
.refusal,
.praise {
  position: absolute;
  left: 4px;
  bottom: calc(100% - 46px);
  display: flex;
  align-items: center;
  max-width: calc(100% - 4.5rem);
  margin: 0;
  font: 500 clamp(12px, 2.6vw, 14px) / 1.15 var(--sans);
}

[data-hand='left'] :is(.refusal, .praise) {
  right: 4px;
  left: auto;
}

:is(.refusal, .praise):not(:empty) {
  min-height: 42px;
  padding: 0 0.7em;
  border-radius: var(--radius);
}

.refusal {
  color: #4a0f08;
  background: #ffe1db;
}

.praise {
  color: #10391f;
  background: #e0f1df;
}
</style>
