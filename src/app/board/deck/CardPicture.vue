<script setup lang="ts">
// What a card shows under its strip. A court figure is an image laid over a robe in the suit's own colour.
import { computed } from 'vue';
import { type Card, rankOf, suitOf } from '../../../rules/card';
import { PICTURE, pipAt, pipsOf, SUIT_SHAPES } from './shapes';

const { card, isTiny } = defineProps<{
  card: Card;
  /** There is no room to count pips, so a number card shows one large one. */
  isTiny?: boolean;
}>();

const FIGURES: Record<number, string | undefined> = { 11: 'jack', 12: 'queen', 13: 'king' };
const rank = computed(() => rankOf(card));
const figure = computed(() => FIGURES[rank.value]);

const pips = computed(() => {
  if (figure.value) return isTiny ? [] : [pipAt(76, 34, 14)];
  if (isTiny) return [pipAt(44, 50, 68)];
  return rank.value === 1 ? [pipAt(44, 47, 44)] : pipsOf(rank.value);
});
</script>

<template>
  <span class="picture" :class="[figure, { ace: rank === 1 && !isTiny }]">
    <svg :viewBox="`0 0 ${PICTURE.width} ${PICTURE.height}`" fill="currentColor">
      <template v-if="figure">
        <path class="arch" d="M.5 95.5V24Q.5.5 24 .5h40Q87.5.5 87.5 24v71.5z" />
        <path d="M5 96c0-20 10-28 28-34h22c18 6 28 14 28 34z" />
      </template>
      <path v-for="transform in pips" :key="transform" :d="SUIT_SHAPES[suitOf(card)]" :transform />
    </svg>
  </span>
</template>

<style scoped>
.picture {
  position: absolute;
  inset: var(--index) 6% 4%;
}

svg,
.picture::after {
  position: absolute;
  width: 100%;
  height: 100%;
}

.arch {
  fill: #e6b44030;
  stroke: #c9a24e;
}
</style>
