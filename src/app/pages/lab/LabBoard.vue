<script setup lang="ts">
import { computed } from 'vue';
import { legalShifts } from '../../../rules/legal';
import { liftedBy } from '../../../rules/position';
import { moveText } from '../../../rules/move';
import { moveLabel } from '../../../wording/speech';
import { LIFTS } from '../../../rules/variant';
import { counted } from '../../../base/english';
import type { Cursor } from '../../game/cursor';
import GameBoard from '../../board/GameBoard.vue';
import { arrowsFor, firstOf } from '../../board/marks';
import { askHint, useLive } from '../../workers/live';
import CandidateList from '../review/CandidateList.vue';
import { useLab } from './lab';

const { cursor, index } = defineProps<{ cursor: Cursor; index: number; room: number }>();
const lab = useLab();
const { name, takes } = LIFTS[index];

const hint = useLive(
  () => cursor.node,
  (node) => askHint(cursor.game, node),
);
const legal = computed(() => legalShifts(cursor.node.position));
const note = computed(() => lab.notes.at(index) ?? {});
const marks = computed(() => {
  const { position } = cursor.node;
  return {
    lit: liftedBy(position, note.value.move),
    arrows: arrowsFor(note.value.move ?? (note.value.why ? undefined : firstOf(position, hint.value?.plan))),
  };
});
</script>

<template>
  <section class="lane" :aria-label="name">
    <div class="row">
      <h2>{{ name }}</h2>
      <span class="quiet grow">lifts {{ takes }}</span>
      <span class="quiet">move {{ cursor.node.ply }}</span>
    </div>
    <GameBoard
      :cursor
      :label="`${name} board`"
      :marks
      :room
      :aids="{ dim: true, carry: true }"
      :on-move="(move) => lab.move(cursor, move)"
    />
    <div role="status">
      <p v-if="note.why" class="callout warning">
        {{ note.why }}
        <button v-if="note.longWay" class="link" @click="lab.playOn(cursor, note.longWay.map(moveText))">
          Play them
        </button>
      </p>
      <p v-else-if="note.move" class="callout">This rule allows {{ moveLabel(cursor.node.position, note.move) }}.</p>
    </div>
    <CandidateList class="plan" :hint :most="1" @play="lab.playOn(cursor, $event)" />
    <details>
      <summary>{{ counted(legal.length, 'legal move') }}</summary>
      <div class="row">
        <button
          v-for="move in legal"
          :key="moveText(move)"
          :title="moveLabel(cursor.node.position, move)"
          @click="lab.move(cursor, move)"
        >
          {{ moveText(move) }}
        </button>
      </div>
    </details>
  </section>
</template>

<style scoped>
.lane {
  font-size: 0.9rem;
}

.lane > .row {
  align-items: baseline;
  margin-bottom: 0.3rem;
}

h2 {
  margin: 0;
  font-size: 1.15rem;
}

.plan {
  min-height: 2.7rem;
  margin-top: 0.5rem;
}

summary {
  padding: 0.35rem 0;
  cursor: pointer;
}
</style>
