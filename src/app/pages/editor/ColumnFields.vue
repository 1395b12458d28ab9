<script setup lang="ts">
// A line of fields for each column.
import { nextTick, useTemplateRef, watch } from 'vue';
import type { Sketch } from '../../../formats/sketch';
import { typedAt } from '../../opening/draft';
import CountField from './CountField.vue';

const { columns } = defineProps<{
  columns: Sketch['columns'];
  faulty: readonly number[];
  placeholder: string;
  /** The cards are picked from the pad, so a tap on a field must not raise the phone's keyboard. */
  picking: boolean;
}>();
const emit = defineEmits<{ change: [column: number, change: Partial<Sketch['columns'][number]>] }>();
const current = defineModel<number>('current', { required: true });

const list = useTemplateRef('list');
const fieldOf = (column: number): HTMLInputElement | undefined =>
  list.value?.querySelectorAll<HTMLInputElement>('.cards')[column];

function showCurrent(): void {
  fieldOf(current.value)?.scrollIntoView({ block: 'nearest' });
}

/** The caret goes along when the pad steps to another column. */
function enterCurrent(): void {
  const field = fieldOf(current.value);
  if (field && field !== document.activeElement && document.activeElement?.matches('.cards')) {
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  }
  showCurrent();
}
watch(current, enterCurrent, { flush: 'post' });

/** Writes a card of the pad in the current column, or erases one: at the caret if it is there, or else at the end. */
async function write(card?: string): Promise<void> {
  const [column, field] = [current.value, fieldOf(current.value)];
  const text = columns[column].up;
  const caret = field === document.activeElement ? field : undefined;
  const next = typedAt(
    { text, start: caret?.selectionStart ?? text.length, end: caret?.selectionEnd ?? text.length },
    card,
  );
  emit('change', column, { up: next.text });
  await nextTick();
  caret?.setSelectionRange(next.start, next.end);
  showCurrent();
}
defineExpose({ write, showCurrent });

/** Enter goes on to the next column. In the last, it sends the form. */
function goOn(event: KeyboardEvent, column: number): void {
  const next = fieldOf(column + 1);
  if (next) event.preventDefault();
  next?.focus();
}
</script>

<template>
  <div ref="list" class="columns">
    <span /><span class="quiet">Face down</span><span class="quiet">Face up, covered cards first</span>
    <template v-for="({ down, up }, column) in columns" :key="column">
      <b :class="{ current: column === current }" aria-hidden="true">{{ column + 1 }}</b>
      <CountField
        :model-value="down"
        :aria-label="`Column ${column + 1}, face-down cards`"
        @focus="current = column"
        @click="current = column"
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
  scroll-margin-block: 2.3rem;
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
