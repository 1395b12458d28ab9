<script setup lang="ts">
import { computed } from 'vue';
import type { Hint } from '../../../api/replies';
import { readLine } from '../../../formats/read-line';
import { carry } from '../../../rules/carry';
import { type Move, shift, type Shift } from '../../../rules/move';
import { playEach } from '../../../rules/play';
import { liftedBy, locate, type Position } from '../../../rules/position';
import { LIFTS } from '../../../rules/variant';
import GameBoard from '../../board/GameBoard.vue';
import { arrowsFor, type Marks } from '../../board/marks';
import type { Lab } from './three-boards';

const { lab, at, hint = undefined } = defineProps<{ lab: Lab; at: number; hint?: Hint; room: number }>();
const emit = defineEmits<{ move: [move: Move] }>();
const cursor = lab.cursors[at];

/** More arrows than this would hide the cards. */
const MOST_ARROWS = 3;

/** Each move of a short plan, drawn from where its cards lie now. */
function arrowsOf(position: Position, plan: readonly Move[]): Shift[] {
  return playEach(position, plan.length > MOST_ARROWS ? [] : plan).flatMap(({ move, before }) => {
    const place = locate(position, liftedBy(before, move)[0]);
    return move.kind === 'shift' && place?.column === move.from ? shift(move.from, move.to, place.count) : [];
  });
}

const marks = computed((): Marks => {
  const { position } = cursor.node;
  const { move, why } = lab.notes.value[at] ?? {};
  if (move || why) return { lit: liftedBy(position, move), arrows: arrowsFor(move) };
  if (!hint || hint.plan.length === 0) return {};
  if (hint.plan.at(-1) === 'deal') return { deal: 'better' };
  // The three plans often begin alike, so each board points to where its own plan ends.
  return {
    lit: hint.steps.at(-1)?.cards,
    arrows: arrowsOf(position, readLine(position, hint.plan)),
  };
});
</script>

<template>
  <GameBoard
    :cursor
    :label="`${LIFTS[at].name} board`"
    :marks
    :room
    :aids="{ dim: true, carry }"
    :on-move="(move) => emit('move', move)"
  />
</template>
