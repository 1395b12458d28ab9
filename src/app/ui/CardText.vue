<script setup lang="ts">
// A sentence whose cards, such as 10♥, stand out in their suit's colour.
import { computed } from 'vue';
import { SUIT_SYMBOLS, SUITS } from '../../rules/card';

const { text } = defineProps<{ text: string }>();

const parts = computed(() =>
  text.split(/((?:10|[2-9AJQK])[♣♦♥♠])/).map((words, index) => {
    const isCard = index % 2 === 1;
    return { words, suit: isCard ? SUITS.find((suit) => words.endsWith(SUIT_SYMBOLS[suit])) : undefined };
  }),
);
</script>

<template>
  <span>
    <template v-for="({ words, suit }, index) in parts" :key="index">
      <b v-if="suit" :style="{ color: `var(--text-${suit})` }">{{ words }}</b>
      <template v-else>{{ words }}</template>
    </template>
  </span>
</template>

<style scoped>
b {
  font-weight: 600;
  white-space: nowrap;
}
</style>
