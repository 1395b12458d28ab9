<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { type Card, cardName, UNKNOWN } from '../../rules/card';
import type { Refusal } from '../../rules/legal';
import { DEAL, type Move } from '../../rules/move';
import { cardsOf, locate, type Position } from '../../rules/position';
import { joinsOf, liftLength } from '../../rules/run';
import { columnsLabel } from '../../rules/words';
import { runShortcut } from '../shell/keys';
import BoardArrows from './BoardArrows.vue';
import ColumnButtons from './ColumnButtons.vue';
import { naturalHeight, scaleOf, type Spot, spotsOf } from './geometry';
import { useHand } from './hand';
import { digitKeys } from './keyboard';
import type { Aids, Marks } from './marks';
import PlayingCard from './PlayingCard.vue';
import { usePointer } from './pointer';
import StockBar from './StockBar.vue';

const {
  position,
  marks = {},
  aids = {},
  room = undefined,
  fits = undefined,
} = defineProps<{
  position: Position;
  label: string;
  marks?: Marks;
  aids?: Aids;
  /** The height for the cards, in pixels. */
  room?: number;
  /** With no `room`: the positions that the board should be tall enough for, so that it never jumps. */
  fits?: readonly Position[];
}>();
const emit = defineEmits<{ move: [move: Move]; refuse: [refusal: Refusal] }>();

const felt = useTemplateRef('felt');
const { width } = useElementSize(useTemplateRef('surface'));
const scale = computed(() =>
  scaleOf(width.value || 600, position.columns.length, room ? Math.max(56, Math.min(112, room / 4.6)) : 72),
);
const height = computed(
  () =>
    room ??
    Math.min(
      innerHeight * 0.7,
      scale.value.strip + Math.max(...(fits ?? [position]).map((at) => naturalHeight(scale.value, at))),
    ),
);
// In order of id: an element that moved in the page would lose its animation.
const spots = computed(() =>
  spotsOf(scale.value, position, height.value, aids.open).sort((a, b) => a.piece.id - b.piece.id),
);
const bottom = computed(() => Math.max(height.value, ...spots.value.map((spot) => spot.y + spot.height)));

const hand = useHand({
  position: () => position,
  carries: () => aids.carry ?? false,
  move: (move) => emit('move', move),
  refuse: (refusal) => emit('refuse', refusal),
});
const { offset, handlers } = usePointer(hand, {
  scale: () => scale.value,
  columns: () => position.columns.length,
  oneTap: () => aids.oneTap ?? false,
});

const previous = shallowRef(position);
watch(
  () => position,
  (_, old) => (previous.value = old),
);

const cards = computed(() => {
  const offSuit = new Set(
    aids.joins ? joinsOf(position).flatMap(({ suited, child }) => (suited ? [] : [child.id])) : [],
  );
  const lifts = position.columns.map(({ up }) => liftLength(position.rules, up));
  // Cards on their way from another column pass over the rest, and so must whatever lies on them.
  const travelling = position.columns
    .map(({ up }, column) => up.findIndex(({ id }) => locate(previous.value, id)?.column !== column))
    .map((first, column) => (first < 0 ? 0 : position.columns[column].up.length - first));
  const held = hand.held.value;
  return spots.value.map((spot) => {
    const { piece, column, count } = spot;
    const isHeld = held?.from === column && count > 0 && count <= held.count;
    const classes = {
      exposed: count === 1,
      held: isHeld,
      lit: marks.lit?.includes(piece.id),
      dim: aids.dim && count > lifts[column],
      peeked: count === 0,
      'off-suit': offSuit.has(piece.id),
      'by-colour': position.rules.lift === 'colour',
    };
    const face = (count > 0 || aids.open) && piece.card !== UNKNOWN ? (piece.card as Card) : undefined;
    return { spot, face, isHeld, classes, layer: spot.layer + (count > 0 && count <= travelling[column] ? 200 : 1) };
  });
});

function styleOf({ x, y, width: wide, height: tall, strip }: Spot, layer: number, isHeld: boolean): string {
  const drag = isHeld ? offset.value : undefined;
  const place = `translate:${x + (drag?.x ?? 0)}px ${y + (drag?.y ?? 0)}px;z-index:${layer + (drag ? 1000 : 0)}`;
  return `${place};width:${wide}px;height:${tall}px;--strip:${strip}px;font-size:${Math.min(wide * 0.48, strip * 0.8 + 1.5)}px`;
}

const spokenHand = computed(() => {
  const [held, targets] = [hand.held.value, hand.targets.value];
  const names = held && cardsOf(position.columns[held.from].up.slice(-held.count)).map(cardName);
  return names
    ? `Holding ${names.join(', ')}. ${targets.length > 0 ? `Fits ${columnsLabel(targets)}` : 'Fits nowhere'}.`
    : '';
});

function onKey(event: KeyboardEvent): void {
  const escape = (): unknown => (hand.held.value ? (hand.held.value = undefined) : felt.value?.focus());
  runShortcut(event, { ...digitKeys(hand, position), d: () => emit('move', DEAL), Escape: escape });
}
</script>

<template>
  <div ref="felt" class="felt" role="group" :aria-label="label" tabindex="-1" @keydown="onKey">
    <StockBar :position @deal="emit('move', DEAL)"><slot /></StockBar>
    <div
      ref="surface"
      class="surface"
      :style="{ height: `${bottom}px`, '--away': `${scale.margin}px` }"
      v-on="handlers"
    >
      <ColumnButtons :position :scale :hand :faults="marks.faults ?? []" />
      <TransitionGroup :key="width" tag="div" aria-hidden="true">
        <PlayingCard
          v-for="{ spot, face, isHeld, classes, layer } in cards"
          :key="spot.piece.id"
          :card="face"
          :class="[face && classes, { dragged: isHeld && offset }]"
          :style="styleOf(spot, layer, isHeld)"
          :data-column="spot.column"
          :data-count="spot.count || undefined"
        />
      </TransitionGroup>
      <BoardArrows v-if="marks.arrows?.length" :arrows="marks.arrows" :spots :scale />
    </div>
    <span class="unseen" aria-live="polite">{{ spokenHand }}</span>
  </div>
</template>

<style scoped>
.felt {
  position: relative;
  height: 100%;
  padding: 0.15rem clamp(2px, 0.8vw, 10px) 0.5rem;
  border-radius: 10px;
  color: var(--on-felt);
  background: var(--felt);
  font-family: var(--sans);
  isolation: isolate;
  user-select: none;
  -webkit-tap-highlight-color: transparent;
}

.felt :deep(button:focus-visible) {
  outline-color: var(--light);
}

.surface {
  position: relative;
  margin-top: 1.2rem;
  touch-action: manipulation;
}
</style>
