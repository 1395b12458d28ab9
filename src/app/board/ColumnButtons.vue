<script setup lang="ts">
import { ref } from 'vue';
import type { Position } from '../../rules/position';
import { spokenColumn } from '../../wording/speech';
import { runShortcut } from '../ui/keys';
import { leftOf, type Scale } from './geometry';
import type { Hand } from './hand';
import { columnKeys, pressColumn } from './keyboard';
import type { Marks } from './marks';

const { position, hand } = defineProps<{ position: Position; scale: Scale; hand: Hand; marks: Marks }>();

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
      :class="{
        target: hand.targets.value.includes(index),
        'at-fault': marks.faults?.includes(index),
        'lit-column': marks.columns?.includes(index),
      }"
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
  top: -17px;
  bottom: 0;
  display: block;
  padding: 0;
  border: 0;
  border-radius: var(--corner);
  background: none;
  box-shadow: none;
  pointer-events: none;
}

/* The column's number. */
.column::before {
  position: absolute;
  inset: 0 0 auto;
  border-radius: 7px;
  color: var(--on-felt-quiet);
  font-size: 11px;
  font-weight: 600;
  line-height: 14px;
  content: attr(data-number);
}

/* Its place on the felt, which shows when it is empty. */
.column::after {
  position: absolute;
  inset: 17px 0 auto;
  height: min(var(--slot), 100% - 17px);
  border: 1px solid #ffffff30;
  border-radius: var(--corner);
  background: #00000017;
  content: '';
}

.lit-column::before {
  color: #3b2a00;
  background: var(--light);
}

.lit-column::after {
  border: 2px solid var(--light);
  background: #ffd45e2e;
}

.target {
  background: #ffffff24;
}

.target::before {
  color: #063d5e;
  background: #dcf2ff;
}

.at-fault {
  background: #ff8a7a44;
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
