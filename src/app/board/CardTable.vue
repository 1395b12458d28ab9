<script setup lang="ts">
// Draws a position with its marks, and says what the player tries to do. It knows nothing of games.
import { useElementSize, useEventListener, useMediaQuery, useMounted } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch, watchPostEffect } from 'vue';
import type { Refusal } from '../../rules/legal';
import { DEAL, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { afterPaint } from '../ui/after-paint';
import { runShortcut } from '../ui/keys';
import BoardArrows from './BoardArrows.vue';
import BoardTray from './BoardTray.vue';
import './cards.css';
import ColumnButtons from './ColumnButtons.vue';
import { INDEX_SHAPE } from './deck/shapes';
import { naturalHeight, scaleOf, spotsOf } from './geometry';
import { spokenHand, useHand } from './hand';
import { digitKeys } from './keyboard';
import { looksOf } from './looks';
import type { Aids, Marks } from './marks';
import PlayingCard from './PlayingCard.vue';
import { usePointer } from './pointer';
import { TRAY_CARD } from './room';
import { measureTray, UNMEASURED_TRAY } from './tray';

export interface TableProps {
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
  /** The board is what the page is for, and gets a larger stock and foundation. */
  featured?: boolean;
  /** The first position flies in from the stock. */
  dealsIn?: boolean;
}

const {
  position,
  marks = {},
  aids = {},
  room = undefined,
  maxRoom = undefined,
  fits = undefined,
  featured,
  dealsIn,
} = defineProps<TableProps>();
const emit = defineEmits<{ move: [move: Move]; refuse: [refusal: Refusal] }>();

void afterPaint().then(() => import('./deck/pictures.css'));

const felt = useTemplateRef('felt');
const surface = useTemplateRef('surface');
const size = useElementSize(surface);
/** The first measure is in whole pixels and later ones are not, which must not draw every card again. */
const width = computed(() => Math.round(size.width.value));
/** Cards wait for that first measure, which comes before anything is painted. */
const isMeasured = useMounted();
const isUpright = useMediaQuery('(orientation: portrait)');

/** Columns are kept narrow enough that a board with a given room is at least this many of them tall. */
const LEAST_SHAPE = 4.6;
/** The widest column of a board that is a figure in a text. */
const FIGURE_PITCH = 80;
const scale = computed(() => {
  const widest = room ? Math.max(56, Math.min(120, room / LEAST_SHAPE)) : FIGURE_PITCH;
  return scaleOf(width.value || 600, position.columns.length, widest, room !== undefined && isUpright.value);
});
const trayCard = computed(() => {
  const hasRoom = featured && (isUpright.value || (room ?? 0) > 420);
  return hasRoom ? Math.round(Math.max(TRAY_CARD, Math.min(84, scale.value.height * 0.72))) : TRAY_CARD;
});
const height = computed(() => {
  if (room) return room - (trayCard.value - TRAY_CARD);
  const tallest = Math.max(...(fits ?? [position]).map((each) => naturalHeight(scale.value, each, aids.open)));
  return Math.min(maxRoom ?? innerHeight * 0.7, tallest + scale.value.strip);
});
const spots = computed(() => spotsOf(scale.value, position, height.value, aids.open));
const surfaceStyle = computed(() => ({
  height: `${Math.max(height.value, ...spots.value.map((spot) => spot.y + spot.height))}px`,
  '--index-width': `${Math.ceil(scale.value.index * INDEX_SHAPE)}px`,
  '--corner': `${Math.max(3, Math.round(scale.value.width * 0.075))}px`,
}));

const hand = useHand({
  position: () => position,
  carry: () => aids.carry,
  move: (move) => emit('move', move),
  refuse: (refusal) => emit('refuse', refusal),
});
const { offset, handlers } = usePointer(hand, {
  scale: () => scale.value,
  columns: () => position.columns.length,
  oneTap: () => aids.oneTap ?? false,
});

/** The position that the cards are moving from. */
const previous = shallowRef<Position>(dealsIn ? { ...position, columns: [] } : position);
const tray = shallowRef(UNMEASURED_TRAY);
watch(
  () => position,
  (now, before) => {
    previous.value = before;
    const fly = now.stock.length !== before.stock.length || now.collected.length !== before.collected.length;
    if (!fly || !felt.value || !surface.value) return;
    tray.value = measureTray(felt.value, surface.value, Math.max(now.collected.length, before.collected.length) - 1);
  },
);
// A new width draws every card afresh, and must not play the last move again.
watch(width, (_, before) => {
  if (before > 0) previous.value = position;
});

const isDragging = computed(() => offset.value !== undefined);
const cards = computed(() =>
  looksOf({
    scale: scale.value,
    now: { position, spots: spots.value },
    before: { position: previous.value, spots: spotsOf(scale.value, previous.value, height.value, aids.open) },
    tray: tray.value,
    marks,
    aids,
    held: hand.held.value,
    isDragging: isDragging.value,
  }),
);

// A drag moves its few cards directly: rendering the whole table for each movement would drop frames.
watchPostEffect(() => {
  const drag = offset.value;
  if (!drag) return;
  for (const { spot } of cards.value.filter(({ isHeld }) => isHeld)) {
    const card = felt.value?.querySelector<HTMLElement>(`.dragged[data-count="${spot.count}"]`);
    if (card) card.style.translate = `${spot.x + drag.x}px ${spot.y + drag.y}px`;
  }
});

function letGo(): void {
  hand.held.value = undefined;
}

function onKey(event: KeyboardEvent, whenHandIsEmpty?: () => void): void {
  const Escape = hand.held.value ? letGo : whenHandIsEmpty;
  runShortcut(event, { ...digitKeys(hand, position), d: () => emit('move', DEAL), Escape });
}

// A board with a given room is what its page is for, so its keys work wherever the focus is.
useEventListener('keydown', (event) => room && onKey(event));
</script>

<template>
  <div
    ref="felt"
    class="felt"
    :class="{ featured }"
    :style="{ '--tray-card': `${trayCard}px` }"
    role="group"
    :aria-label="label"
    tabindex="-1"
    @keydown="onKey($event, () => felt?.focus())"
  >
    <BoardTray :position :ring="marks.deal" :landed="previous.collected.length" @deal="emit('move', DEAL)"
      ><slot
    /></BoardTray>
    <div
      ref="surface"
      class="surface"
      :class="{ layered: room, holding: hand.held.value }"
      :style="surfaceStyle"
      v-on="handlers"
    >
      <ColumnButtons :position :scale :hand :marks />
      <div v-if="isMeasured" :key="width" aria-hidden="true">
        <PlayingCard
          v-for="{ spot, face, picture, classes, style } in cards"
          :key="spot.piece.id"
          v-memo="[face, picture, classes, style, spot.count]"
          :card="face"
          :picture
          :class="classes"
          :style
          :data-column="spot.column"
          :data-count="spot.count || undefined"
        />
      </div>
      <BoardArrows v-if="marks.arrows?.length || marks.played?.length" :marks :spots :scale :room="height" />
    </div>
    <span class="unseen" aria-live="polite">{{ spokenHand(position, hand) }}</span>
  </div>
</template>

<style scoped>
/* The padding, the tray and the margin for the column numbers add up to FRAME in `room.ts`. */
.felt {
  position: relative;
  height: 100%;
  padding: 7px clamp(2px, 0.8vw, 10px) 6px;
  border-radius: 12px;
  color: var(--on-felt);
  background: var(--felt);
  font-family: var(--sans);
  outline-offset: -2px;
  overflow: clip;
  isolation: isolate;
  user-select: none;
  -webkit-user-select: none;
  -webkit-tap-highlight-color: transparent;
}

.featured {
  background:
    var(--web, none) right bottom / min(85%, 30rem) no-repeat,
    radial-gradient(120% 100% at 50% 25%, var(--felt-lit), var(--felt) 55%, var(--felt-deep) 130%);
}

.felt:focus-visible,
.felt :deep(button:focus-visible) {
  outline-color: var(--light);
}

.tray {
  margin-inline: 4px;
}

.surface {
  position: relative;
  margin-top: 19px;
  touch-action: manipulation;
}

/* A tap that slips on its way to an empty column must not become a scroll. */
.holding {
  touch-action: pinch-zoom;
}
</style>
