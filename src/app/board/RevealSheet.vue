<script setup lang="ts">
// Asks which cards a move shows. One card is taken at once. A row waits for "Done", so that it can be checked.
import { computed, ref, shallowRef } from 'vue';
import { counted } from '../../base/english';
import { type Card, cardLabel, suitOf } from '../../rules/card';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import CardText from '../ui/CardText.vue';
import ModalSheet from '../ui/ModalSheet.vue';
import CardField from './CardField.vue';
import { type Entries, keepUnfinished, namingWith, possibleFor, unfinishedEntries } from './naming';

const {
  position,
  move,
  suggested = undefined,
} = defineProps<{
  position: Position;
  move: Move;
  /** Cards to begin with, which the player may change. */
  suggested?: Entries;
}>();
const emit = defineEmits<{ named: [cards: Card[]]; entered: [entries: Entries] }>();

const entries = shallowRef<Entries>(suggested ?? unfinishedEntries(position, move) ?? new Map());
const naming = computed(() => namingWith(position, move, entries.value));
const isRow = computed(() => naming.value.blanks.length > 1);
const emptyCount = computed(() => naming.value.blanks.filter(({ card }) => !card).length);

/** The blank that the player tapped, to name it again. Otherwise the first empty one is next. */
const chosenId = ref<number>();
const current = computed(() => {
  const { blanks } = naming.value;
  if (!isRow.value) return blanks.at(0);
  return blanks.find(({ id }) => id === chosenId.value) ?? blanks.find(({ card }) => !card);
});
const possible = computed(() => (current.value ? possibleFor(position, naming.value, current.value.id) : []));
const title = computed(() =>
  current.value ? `Which card shows in column ${current.value.column + 1}?` : 'Is this the row?',
);

function finish(): void {
  if (naming.value.shown) emit('named', naming.value.shown);
}

function accept(card: Card): string | undefined {
  if (!current.value) return 'The row is full. Tap a card of it to change that one.';
  if (!position.rules.suits.includes(suitOf(card))) return `${cardLabel(card)} is not in this game.`;
  if (!possible.value.includes(card))
    return `No ${cardLabel(card)} is left unseen. If this is one, an earlier card was named wrongly.`;
  entries.value = new Map(entries.value).set(current.value.id, card);
  chosenId.value = undefined;
  keepUnfinished(position, move, entries.value);
  emit('entered', entries.value);
  if (!isRow.value) finish();
  return undefined;
}
</script>

<template>
  <ModalSheet :title class="reveal-sheet">
    <slot />
    <div v-if="isRow" class="blanks" role="group" aria-label="The row">
      <button
        v-for="{ id, column, card } in naming.blanks"
        :key="id"
        :aria-pressed="id === current?.id"
        :aria-label="`Column ${column + 1}: ${card ? cardLabel(card) : 'not named yet'}`"
        @click="chosenId = id"
      >
        <small>{{ column + 1 }}</small>
        <CardText :text="card ? cardLabel(card) : '?'" />
      </button>
    </div>
    <CardField
      :suits="position.rules.suits"
      :possible
      :placeholder="isRow ? 'Or type the whole row' : 'Or type it'"
      :accept
      @enter="finish"
    >
      <button v-if="isRow" class="primary" type="button" :disabled="!naming.shown" @click="finish">
        {{ naming.shown ? 'Done' : `${counted(emptyCount, 'card')} to go` }}
      </button>
      <button v-else-if="naming.shown" class="primary" type="button" @click="finish">
        {{ naming.shown.map(cardLabel).join(' ') }} again
      </button>
    </CardField>
  </ModalSheet>
</template>

<style scoped>
/* At the foot of a phone's screen it is under the thumb, and leaves most of the table in view. */
@media (max-width: 520px) {
  .reveal-sheet {
    margin-bottom: 0.5rem;
  }
}

.reveal-sheet :deep(h2) {
  margin-bottom: 0.5rem;
  font-size: 1.15rem;
}

.blanks {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 2px;
  margin-bottom: 0.6rem;
}

.blanks button {
  flex-direction: column;
  gap: 0;
  min-width: 0;
  padding: 0.15rem 0;
  background: var(--wash);
  font-size: 0.85rem;
}

.blanks [aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
  box-shadow: 0 0 0 1px var(--accent);
}
</style>
