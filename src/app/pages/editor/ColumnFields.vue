<script setup lang="ts">
// A line of fields for each column.
import { useTemplateRef, watch } from 'vue';
import type { Sketch } from '../../../formats/sketch';
import CountField from './CountField.vue';

const { padHeight } = defineProps<{
  columns: Sketch['columns'];
  faulty: readonly number[];
  placeholder: string;
  /** The cards are picked from the pad, so a tap on a field must not raise the phone's keyboard. */
  picking: boolean;
  /** The pad lies over the foot of the screen, and the current column is kept clear of it. */
  padHeight: number;
}>();
const emit = defineEmits<{ change: [column: number, change: Partial<Sketch['columns'][number]>] }>();
const current = defineModel<number>('current', { required: true });

const list = useTemplateRef('list');
const fieldOf = (column: number): HTMLElement | undefined =>
  list.value?.querySelectorAll<HTMLElement>('.cards')[column];

const showCurrent = (): void => fieldOf(current.value)?.scrollIntoView({ block: 'nearest' });
watch(current, showCurrent);
watch(
  () => padHeight,
  (_, before) => before > 0 && showCurrent(),
  { flush: 'post' },
);

/** Enter goes on to the next column. In the last, it sends the form. */
function goOn(event: KeyboardEvent, column: number): void {
  const next = fieldOf(column + 1);
  if (next) event.preventDefault();
  next?.focus();
}
</script>

<template>
  <div ref="list" class="columns" :style="{ '--pad-height': `${padHeight + 8}px` }">
    <span /><span class="quiet">Face down</span><span class="quiet">Face up, covered cards first</span>
    <template v-for="({ down, up }, column) in columns" :key="column">
      <b :class="{ current: column === current }" aria-hidden="true">{{ column + 1 }}</b>
      <CountField
        :model-value="down"
        :aria-label="`Column ${column + 1}, face-down cards`"
        @focus="current = column"
        @update:model-value="emit('change', column, { down: $event })"
      />
      <input
        :value="up"
        class="cards"
        :class="{ chosen: column === current }"
        :aria-label="`Column ${column + 1}, face-up cards`"
        :aria-invalid="faulty.includes(column)"
        :placeholder="column === 0 ? placeholder : ''"
        :inputmode="picking ? 'none' : 'text'"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck="false"
        @focus="current = column"
        @input="emit('change', column, { up: ($event.target as HTMLInputElement).value })"
        @keydown.enter="goOn($event, column)"
      />
    </template>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: 1.6rem 4.6rem minmax(0, 1fr);
  gap: 3px 0.4rem;
  align-items: center;
}

.quiet {
  font-size: 0.85rem;
  white-space: nowrap;
}

input {
  min-height: 2.1rem;
  padding-block: 0.1rem;
  scroll-margin-block: 3rem var(--pad-height);
}

b {
  border-radius: 1rem;
  text-align: center;
}

.current {
  color: var(--on-accent);
  background: var(--accent);
}

.chosen {
  border-color: var(--accent);
  background: var(--accent-wash);
}

[aria-invalid='true'] {
  border-color: var(--bad);
  background: var(--bad-wash);
}
</style>
