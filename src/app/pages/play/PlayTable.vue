<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { lastStanding } from '../../../game/tree';
import { titleOf } from '../../../game/title';
import { carry } from '../../../rules/carry';
import { refusalOf } from '../../../rules/legal';
import { type Move, UNDO } from '../../../rules/move';
import GameBoard from '../../board/GameBoard.vue';
import { useRoom } from '../../board/room';
import IconButton from '../../ui/IconButton.vue';
import { onShortcut } from '../../ui/keys';
import { useSettings } from '../../storage/settings';
import { useCoach } from './coach';
import { useHints } from './hints';
import { redoAt } from './history';
import { type Sitting, useTable } from './table';
import TableTalk from './TableTalk.vue';
import UnseenCounts from './UnseenCounts.vue';

const { sitting } = defineProps<{ sitting: Sitting }>();
const emit = defineEmits<{ new: []; share: [] }>();
const { cursor, slot } = sitting;
const table = useTable();
const { settings } = useSettings();

const coach = useCoach(cursor, () => settings.coach, table.noteHint);
const { hint, next: nextHint } = useHints(cursor, table.noteHint);
const marks = computed(() => (coach.warning.value ? { lit: coach.warning.value.lit } : hint.value?.marks));
const review = computed(() => (cursor.node.ply > 0 ? `/review?id=${slot.id.value}` : '/review'));
const redoable = computed(() => redoAt(cursor.node));

const [isSideways, isNarrow] = [
  useMediaQuery('(max-height: 480px) and (orientation: landscape)'),
  useMediaQuery('(max-width: 620px)'),
];
const room = useRoom(useTemplateRef('board'), () =>
  isSideways.value ? 8 : (isNarrow.value ? 122 : 108) + (settings.count ? 38 : 0),
);

const CARRY_MS = 170;
let carrying = false;

async function move(made: Move): Promise<void> {
  if (carrying) return;
  const { position } = cursor.node;
  const legs = (settings.carry && made.kind === 'shift' && refusalOf(position, made) && carry(position, made)) || [
    made,
  ];
  carrying = legs.length > 1;
  for (const [at, leg] of legs.entries()) {
    const { node } = cursor;
    if (at > 0) await new Promise((resolve) => setTimeout(resolve, CARRY_MS));
    if (cursor.node === node) await coach.move(leg);
    if (cursor.node.parent !== node || cursor.node.action !== leg) break;
  }
  carrying = false;
}

const undo = (): unknown => lastStanding(cursor.node) && cursor.act(UNDO);
const redo = (): unknown => redoable.value && cursor.act(redoable.value);
onShortcut({
  u: undo,
  'mod+z': undo,
  r: redo,
  'mod+y': redo,
  'mod+shift+z': redo,
  h: nextHint,
  n: () => emit('new'),
  d: () => move({ kind: 'deal' }),
});
</script>

<template>
  <div class="table" :class="{ sideways: isSideways }">
    <div class="row head">
      <h1 class="grow">{{ titleOf(cursor.game) }}</h1>
      <button class="link" @click="emit('share')">Share</button>
    </div>
    <div ref="board" class="board">
      <GameBoard :cursor label="The table" :marks :aids="{ carry: settings.carry }" :room :on-move="move" />
    </div>
    <div class="row buttons">
      <IconButton icon="undo" label="Undo" :idle="!lastStanding(cursor.node)" @click="undo" />
      <IconButton icon="redo" label="Redo" :idle="!redoable" @click="redo" />
      <button @click="nextHint">{{ hint && !hint.plan ? 'More' : 'Hint' }}</button>
      <span class="grow" />
      <button @click="table.restart">Restart</button>
      <button aria-label="New deal" @click="emit('new')">{{ isNarrow || isSideways ? 'New' : 'New deal' }}</button>
      <RouterLink class="button" :to="review">Review</RouterLink>
    </div>
    <UnseenCounts v-if="settings.count" :position="cursor.node.position" />
    <TableTalk :cursor :coach :hint :review />
  </div>
</template>

<style scoped>
.table {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
  max-width: 74rem;
  margin: 0.35rem auto 0;
}

h1 {
  margin: 0;
  font-size: 1rem;
}

.head {
  font-size: 0.9rem;
}

@media (max-width: 620px) {
  .board {
    margin-inline: calc(2px - var(--gutter));
  }

  .buttons {
    gap: 0.2rem;
  }

  .buttons > :not(.icon, span) {
    padding-inline: 0.45rem;
  }
}

.sideways {
  grid-template: repeat(3, auto) 1fr / minmax(0, 1fr) 8.2rem;
  margin-inline: calc(4px - var(--gutter));
}

.sideways .board {
  grid-area: 1 / 1 / -1;
  margin: 0;
}

.sideways h1 {
  flex-basis: 100%;
  font-size: 0.8rem;
}

.sideways .buttons {
  gap: 0.2rem;
}

.sideways .buttons > * {
  flex: 1 1 auto;
  padding-inline: 0.4rem;
}

.sideways .buttons span {
  display: none;
}
</style>
