<script setup lang="ts" generic="T extends { card: Card }, C extends { down: number; cards: readonly T[] }">
// A table on which every card is a button, for corrections.
import { type Card, cardLabel, suitOf } from '../../rules/card';

const {
  current = undefined,
  isMarked,
  onColumn = undefined,
} = defineProps<{
  columns: readonly (C & { cards: readonly T[] })[];
  current?: object;
  isMarked: (part: T | C) => boolean;
  /** What a mark means, for a screen reader. */
  mark: string;
  /** With a listener, the face-down cards of each column are a button too. */
  onColumn?: (column: C) => unknown;
}>();
const emit = defineEmits<{ card: [card: T] }>();

const stateOf = (part: T | C): object => ({ class: { marked: isMarked(part) }, 'aria-current': part === current });
</script>

<template>
  <div class="card-columns">
    <div v-for="(column, at) in columns" :key="at" role="group" :aria-label="`Column ${at + 1}`">
      <b aria-hidden="true">{{ at + 1 }}</b>
      <component
        :is="onColumn ? 'button' : 'span'"
        v-bind="stateOf(column)"
        class="down"
        :class="{ none: column.down === 0 }"
        @click="onColumn?.(column)"
      >
        {{ column.down }}<span class="unseen"> face down</span>
      </component>
      <button
        v-for="(card, place) in column.cards"
        :key="place"
        v-bind="stateOf(card)"
        :title="isMarked(card) ? mark : undefined"
        :style="{ color: `var(--face-${suitOf(card.card)})` }"
        @click="emit('card', card)"
      >
        {{ cardLabel(card.card) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.card-columns {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 2px;
  align-items: start;
  padding: 2px 4px 6px;
  border-radius: var(--radius);
  color: var(--on-felt);
  background: var(--felt);
  text-align: center;
  container-type: inline-size;
}

.card-columns > div {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
}

b {
  font-size: 11px;
}

button,
.down {
  position: relative;
  min-height: 0;
  padding: 0;
  border: 0;
  border-radius: 4px;
  background: var(--card);
  font: 600 clamp(0.7rem, 3.4cqi, 1rem) / 1.7rem var(--sans);
  white-space: nowrap;
}

.down {
  background: var(--card-back);
}

.none {
  background: #0003;
}

.marked {
  outline: 2px dashed var(--light);
  outline-offset: -1px;
}

.marked:not(.down) {
  background: #ffe9a3;
}

[aria-current='true'],
button:focus-visible {
  z-index: 1;
  outline: 3px solid var(--light);
  outline-offset: 0;
}
</style>
