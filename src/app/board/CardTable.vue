<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch, watchPostEffect } from 'vue';
import { cardName } from '../../rules/card';
import type { Refusal } from '../../rules/legal';
import { DEAL, type Move } from '../../rules/move';
import { cardsOf, type Position } from '../../rules/position';
import { runShortcut } from '../ui/keys';
import BoardArrows from './BoardArrows.vue';
import ColumnButtons from './ColumnButtons.vue';
import { naturalHeight, scaleOf, spotsOf } from './geometry';
import { useHand } from './hand';
import { digitKeys } from './keyboard';
import { looksOf } from './looks';
import type { Aids, Marks } from './marks';
import PlayingCard from './PlayingCard.vue';
import { usePointer } from './pointer';
import StockBar from './StockBar.vue';
import { columnsLabel } from '../../rules/column-label';

const {
  position,
  marks = {},
  aids = {},
  room = undefined,
  maxRoom = undefined,
  fits = undefined,
} = defineProps<{
  position: Position;
  label: string;
  marks?: Marks;
  aids?: Aids;
  /** The height for the cards, in pixels. */
  room?: number;
  /** With no `room`: the most that the cards may take. */
  maxRoom?: number;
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
      maxRoom ?? innerHeight * 0.7,
      scale.value.strip + Math.max(...(fits ?? [position]).map((at) => naturalHeight(scale.value, at))),
    ),
);
const spots = computed(() => spotsOf(scale.value, position, height.value, aids.open));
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

const isDragging = computed(() => offset.value !== undefined);
const cards = computed(() => {
  const before = spotsOf(scale.value, previous.value, height.value, aids.open);
  return looksOf({
    position,
    spots: spots.value,
    before,
    lit: [...(marks.lit ?? []), ...(marks.differs ?? [])],
    aids,
    held: hand.held.value,
    isDragging: isDragging.value,
  });
});

// A drag moves its few cards directly: rendering the whole table for each movement would drop frames.
watchPostEffect(() => {
  const drag = offset.value;
  if (!drag) return;
  for (const { spot } of cards.value.filter(({ isHeld }) => isHeld)) {
    const card = felt.value?.querySelector<HTMLElement>(`.dragged[data-count="${spot.count}"]`);
    if (card) card.style.translate = `${spot.x + drag.x}px ${spot.y + drag.y}px`;
  }
});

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
      <div :key="width" aria-hidden="true">
        <PlayingCard
          v-for="{ spot, face, classes, style } in cards"
          :key="spot.piece.id"
          v-memo="[face, classes, style, spot.count]"
          :card="face"
          :class="classes"
          :style
          :data-column="spot.column"
          :data-count="spot.count || undefined"
        />
      </div>
      <BoardArrows :arrows="[...(marks.played ?? []), ...(marks.arrows ?? [])]" :spots :scale />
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
