<script setup lang="ts">
import { computed } from 'vue';
import type { Hint } from '../../../api/replies';
import { readLine } from '../../../formats/read-line';
import type { Move } from '../../../rules/move';
import { liftedBy } from '../../../rules/position';
import { LIFTS } from '../../../rules/variant';
import GameBoard from '../../board/GameBoard.vue';
import { arrowsFor, type Marks } from '../../board/marks';
import type { Lab } from './three-boards';

const { lab, at, hint = undefined } = defineProps<{ lab: Lab; at: number; hint?: Hint; room: number }>();
const emit = defineEmits<{ move: [move: Move] }>();
const cursor = lab.cursors[at];

const marks = computed((): Marks => {
  const { position } = cursor.node;
  const { move, why } = lab.notes.value[at] ?? {};
  if (move || why) return { lit: liftedBy(position, move), arrows: arrowsFor(move) };
  if (!hint || hint.plan.length === 0) return {};
  if (hint.plan.at(-1) === 'deal') return { deal: 'better' };
  // The three plans often begin alike, so each board points to where its own plan ends.
  return {
    lit: hint.steps.at(-1)?.cards,
    arrows: hint.plan.length === 1 ? arrowsFor(readLine(position, hint.plan)[0]) : [],
  };
});
</script>

<template>
  <GameBoard
    :cursor
    :label="`${LIFTS[at].name} board`"
    :marks
    :room
    :aids="{ dim: true, carry: true }"
    :on-move="(move) => emit('move', move)"
  />
</template>
