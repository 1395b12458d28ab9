<script setup lang="ts">
// Takes cards from the player, typed or picked. Every card that is typed is offered to `accept` in turn.
import { useMediaQuery } from '@vueuse/core';
import { ref } from 'vue';
import { typedCards } from '../../formats/typed/typed-cards';
import { type Card, cardLabel, type Suit } from '../../rules/card';
import CardGrid from './CardGrid.vue';

const { suits, accept } = defineProps<{
  suits: readonly Suit[];
  possible: readonly Card[];
  placeholder: string;
  /** Takes a card, or says why not. */
  accept: (card: Card) => string | undefined;
}>();
/** `enter`: Enter was pressed with nothing typed. */
const emit = defineEmits<{ enter: [] }>();

// On a phone the focus would raise the keyboard, over the cards.
const hasKeyboard = useMediaQuery('(hover: hover)');
const typed = ref('');
const fault = ref<string>();

function pick(card: Card): void {
  fault.value = accept(card);
}

function submit(): void {
  if (!typed.value.trim()) return emit('enter');
  const { cards, error } = typedCards(typed.value, suits.length === 1 ? suits[0] : undefined);
  fault.value = error && `${error.message}.`;
  if (error) return;
  while (cards.length > 0 && !fault.value) {
    pick(cards[0]);
    if (!fault.value) cards.shift();
  }
  typed.value = cards.map(cardLabel).join(' ');
}
</script>

<template>
  <CardGrid :suits :possible @pick="pick" />
  <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
  <form class="row" @submit.prevent="submit">
    <input
      v-model="typed"
      class="grow"
      aria-label="Type the card"
      :placeholder
      :autofocus="hasKeyboard"
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
    />
    <button v-if="typed.trim()">Enter</button>
    <slot />
  </form>
</template>

<style scoped>
form {
  margin-top: 0.5rem;
}
</style>
