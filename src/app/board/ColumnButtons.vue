<script setup lang="ts">
import { ref } from 'vue';
import type { Position } from '../../rules/position';
import { spokenColumn } from '../../wording/speech';
import { runShortcut } from '../ui/keys';
import { leftOf, type Scale } from './geometry';
import type { Hand } from './hand';
import { columnKeys, pressColumn } from './keyboard';

const { position, hand } = defineProps<{ position: Position; scale: Scale; hand: Hand; faults: readonly number[] }>();

/** The board is one stop for Tab, and the arrow keys move within it. */
const current = ref(0);

function onKey(event: KeyboardEvent, column: number): void {
  const buttons = (event.target as Element).parentElement?.querySelectorAll('button');
  runShortcut(
    event,
    columnKeys(hand, position, column, (next) => buttons?.[next].focus()),
  );
}
</script>

<template>
  <div>
    <!-- The board itself reads the pointer, so a click here comes from a key or a screen reader. -->
    <button
      v-for="(column, index) in position.columns"
      :key="index"
      type="button"
      class="column"
      :class="{ target: hand.targets.value.includes(index), 'at-fault': faults.includes(index) }"
      :style="{ left: `${leftOf(scale, index)}px`, width: `${scale.width}px`, '--slot': `${scale.height}px` }"
      :tabindex="index === Math.min(current, position.columns.length - 1) ? 0 : -1"
      :aria-label="spokenColumn(column, index)"
      :data-number="index + 1"
      @focus="current = index"
      @keydown="onKey($event, index)"
      @click="pressColumn(hand, position, index)"
    />
  </div>
</template>

<style scoped>
.column {
  position: absolute;
  top: -1.15rem;
  bottom: 0;
  display: block;
  padding: 0;
  border: 0;
  border-radius: 5px;
  background: none;
  pointer-events: none;
}

.column::before {
  position: absolute;
  inset: 0 0 auto;
  border-radius: 5px;
  font-size: 0.72rem;
  line-height: 1rem;
  content: attr(data-number);
}

.column::after {
  position: absolute;
  inset: 1.15rem 1px auto;
  height: min(var(--slot) - 2px, 100% - 1.15rem);
  border: 1px dashed #fff6;
  border-radius: 5px;
  content: '';
}

.target {
  background: #ffffff24;
}

.target::before {
  content: attr(data-number) ' ▾';
}

.at-fault {
  background: #ff8a7a55;
}

.at-fault::before {
  color: #3d0d07;
  background: #ffb4a8;
  content: attr(data-number) ' !';
}

.column:focus-visible {
  outline: 2px solid var(--light);
  outline-offset: 1px;
}
</style>
