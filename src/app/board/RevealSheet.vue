<script setup lang="ts">
import { computed, ref } from 'vue';
import { readCard } from '../../rules/spelling';
import { type Card, cardLabel } from '../../rules/card';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { quoted } from '../../base/english';
import ModalSheet from '../ui/ModalSheet.vue';
import CardGrid from './CardGrid.vue';
import { namingOf } from '../game/unknown-cards';

const { position, move } = defineProps<{ position: Position; move: Move }>();
const emit = defineEmits<{ named: [cards: Card[]] }>();

const answers = ref<Card[]>([]);
const typed = ref('');
const fault = ref('');
const naming = computed(() => namingOf(position, move, answers.value));

function pick(card: Card): void {
  answers.value.push(card);
  if (!naming.value.next) emit('named', naming.value.named);
}

function submit(): void {
  const words = typed.value.split(/[\s,;]+/).filter(Boolean);
  for (fault.value = ''; words.length > 0 && naming.value.next; words.shift()) {
    const card = readCard(words[0]);
    if (!card || !naming.value.next.possible.includes(card)) {
      fault.value = card
        ? `No ${cardLabel(card)} is left unseen.`
        : `${quoted(words[0])} is not a card: write a rank and a suit, as in "10H".`;
      break;
    }
    pick(card);
  }
  typed.value = words.join(' ');
}
</script>

<template>
  <ModalSheet :title="`Which card shows in column ${(naming.next?.column ?? 0) + 1}?`">
    <form class="row" @submit.prevent="submit">
      <input
        v-model="typed"
        class="grow"
        aria-label="Type the card"
        placeholder="QH, or a whole row"
        autocapitalize="characters"
        autocomplete="off"
      />
      <button class="primary">Enter</button>
    </form>
    <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
    <p class="quiet">
      <template v-if="answers.length > 0"
        >So far: {{ answers.map(cardLabel).join(' ') }}
        <button class="link" @click="answers.pop()">Take back</button></template
      >
      <template v-else>The log does not know this card. Type it, or pick it.</template>
    </p>
    <CardGrid :suits="position.rules.suits" :possible="naming.next?.possible ?? []" @pick="pick" />
  </ModalSheet>
</template>
