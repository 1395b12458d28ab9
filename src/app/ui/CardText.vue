<script setup lang="ts">
// A sentence whose cards, such as 10♥, stand out in their suit's colour.
import { computed } from 'vue';
import { CARD_NAME, colourOf } from '../../lessons/card-name';

const { text } = defineProps<{ text: string }>();

/** Words and cards in turn. */
const parts = computed(() => text.split(new RegExp(`(${CARD_NAME.source})`)));
</script>

<template>
  <span>
    <template v-for="(words, index) in parts" :key="index">
      <b v-if="index % 2 === 1" :style="{ color: colourOf(words) }">{{ words }}</b>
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
