<script setup lang="ts">
// The keys for entering one column without a keyboard.
import type { Card, Suit } from '../../../rules/card';
import CardGrid from '../../board/CardGrid.vue';
import IconButton from '../../ui/IconButton.vue';

defineProps<{ column: number; down: number; suits: readonly Suit[]; possible: readonly Card[] }>();
const emit = defineEmits<{ pick: [card: Card]; erase: []; down: [count: number]; step: [by: number] }>();
</script>

<template>
  <!-- A press leaves the focus, and so the caret, in the column. -->
  <div class="editor-pad" role="group" :aria-label="`Keys for column ${column + 1}`" @mousedown.prevent>
    <div class="keys">
      <IconButton icon="back" label="Previous column" @click="emit('step', -1)" />
      <b class="grow" aria-live="polite">Column {{ column + 1 }}</b>
      <IconButton icon="forward" label="Next column" @click="emit('step', 1)" />
      <button type="button" aria-label="One fewer face down" @click="emit('down', Math.max(0, down - 1))">−</button>
      <span class="down">{{ down }} down</span>
      <button type="button" aria-label="One more face down" @click="emit('down', down + 1)">+</button>
      <IconButton icon="undo" label="Erase a card" @click="emit('erase')" />
    </div>
    <CardGrid :suits :possible @pick="emit('pick', $event)" />
  </div>
</template>

<style scoped>
.keys {
  display: flex;
  gap: 3px;
  align-items: center;
  margin-bottom: 4px;
  font-size: 0.85rem;
  text-align: center;
  white-space: nowrap;
}

.keys button {
  flex: none;
  width: var(--control);
  padding: 0;
}

.keys [aria-label$='face down'] {
  margin-inline: 0.2rem;
}

.down {
  width: 3.3rem;
}
</style>
