<script setup lang="ts">
// The stock and the foundation, above the columns.
import { useTimeoutFn } from '@vueuse/core';
import { computed } from 'vue';
import { counted, listed } from '../../base/english';
import { makeCard, SET_SIZE, SUIT_NAMES } from '../../rules/card';
import { isSmall, type Position, rowsLeft, tableCount } from '../../rules/position';
import type { Marks } from './marks';
import PlayingCard from './PlayingCard.vue';
import { DOUBLE_TAP_MS } from './pointer';

const { position, ring = undefined } = defineProps<{
  position: Position;
  /** How many sets were here before the last move. Any others are still in the air. */
  landed: number;
  ring?: Marks['deal'];
}>();
const emit = defineEmits<{ deal: [] }>();

const MOST_BACKS = 6;

const rows = computed(() => rowsLeft(position));
const kings = computed(() => {
  const toCome = Math.floor((tableCount(position) + position.stock.length) / SET_SIZE);
  return [...position.collected.map((suit) => makeCard(SET_SIZE, suit)), ...new Array<undefined>(toCome)];
});
const score = computed(() => `Sets collected: ${listed(position.collected.map((suit) => SUIT_NAMES[suit])) || 'none'}`);

// The stock rests after each press, so that a double tap deals one row.
const { isPending: isResting, start: rest } = useTimeoutFn(() => undefined, DOUBLE_TAP_MS, { immediate: false });

function press(): void {
  if (isResting.value) return;
  rest();
  emit('deal');
}
</script>

<template>
  <div class="tray">
    <button
      v-if="rows > 0 || !isSmall(position)"
      type="button"
      class="stock"
      :class="ring"
      :aria-disabled="rows === 0 || isResting || undefined"
      @click="press"
    >
      <span class="rows">
        <span v-for="row in Math.min(rows, MOST_BACKS)" :key="row" class="place"><PlayingCard /></span>
        <span v-if="rows === 0" class="place" />
      </span>
      <span class="words">{{ rows > 0 ? `Deal · ${counted(rows, 'row')}` : 'No rows left' }}</span>
    </button>
    <div class="sets" :class="{ small: isSmall(position) }" role="img" :aria-label="score" :title="score">
      <span v-for="(king, at) in kings" :key="at" class="set" :class="{ taken: king, landing: at >= landed }">
        <span class="place"><PlayingCard v-if="king" :card="king" picture="tiny" :data-card="undefined" /></span>
      </span>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.tray {
  --width: calc(var(--tray-card) / 1.45);
  --index: calc(var(--width) * 0.5);
  --corner: calc(var(--width) * 0.1);
  position: relative;
  display: flex;
  gap: 6px;
  align-items: center;
  height: var(--tray-card);
}

/* The stock lies under the player's thumb. */
[data-hand='right'] .tray,
[data-hand='right'] .stock {
  flex-direction: row-reverse;
}

[data-hand='right'] .sets {
  justify-content: flex-start;
}

.place {
  position: relative;
  display: block;
  flex: none;
  width: var(--width);
  height: var(--tray-card);
  border-radius: var(--corner);
  background: var(--felt-deep);
  box-shadow: inset 0 0 0 1px #ffffff2b;
}

.place .card {
  width: 100%;
  height: 100%;
}

.stock {
  flex: 0 1 auto;
  gap: 8px;
  min-width: 0;
  min-height: 0;
  padding: 0;
  border: 0;
  background: none;
  box-shadow: none;
  font-size: clamp(12px, var(--width) * 0.3, 15px);
  line-height: 1.1;
  text-align: left;
}

.stock[aria-disabled='true'] {
  opacity: 1;
}

.stock.better,
.stock.played {
  border-radius: var(--corner);
  outline: 2.5px solid var(--light);
  outline-offset: 2px;
}

.stock.played {
  outline: 2.5px dashed var(--played);
}

.rows {
  display: flex;
}

.rows .place + .place {
  margin-left: calc(var(--width) * -0.8);
}

/* When they are short of width the places overlap, and only the last shows whole. */
.sets {
  display: flex;
  flex: 1 1 30%;
  justify-content: flex-end;
  min-width: var(--width);
}

.set {
  flex: 0 1 calc(var(--width) * 1.12);
  min-width: 0;
}

.set:last-child {
  flex: none;
}

/* Most small boards are not about a set, so a place there shows only once it is taken. */
.small .set:not(.taken) {
  visibility: hidden;
}

.taken .place {
  z-index: 1;
}

.landing .card {
  animation: land 0.9s step-end;
}

@keyframes land {
  from {
    opacity: 0;
  }
}
</style>
