<script setup lang="ts">
// One card. Its parent gives it a size, and `--index`, the height of its rank and suit.
import { type Card, rankOf, suitOf } from '../../rules/card';
import CardPicture from './deck/CardPicture.vue';
import { RANK_STROKES, SUIT_SHAPES } from './deck/shapes';

defineProps<{
  /** With none it shows its back, and the page holds nothing of its face. */
  card?: Card;
  /** What shows under the strip. A covered card needs nothing there, and is cheaper to draw without. */
  picture?: 'full' | 'tiny';
}>();
</script>

<template>
  <div
    class="card"
    :class="{ back: !card }"
    :style="card && { color: `var(--face-${suitOf(card)})` }"
    :data-card="card"
  >
    <template v-if="card">
      <svg class="index" viewBox="0 0 42 23">
        <path class="rank" :d="RANK_STROKES[rankOf(card) - 1]" transform="translate(6.5 4.2)scale(.94)" />
        <path :d="SUIT_SHAPES[suitOf(card)]" transform="translate(22 3)scale(.87)" />
      </svg>
      <CardPicture v-if="picture" :card :is-tiny="picture === 'tiny'" />
    </template>
  </div>
</template>

<style scoped>
/* No shadow here is blurred: without a GPU, blurring a hundred cards costs more than a frame. */
.card {
  position: absolute;
  top: 0;
  left: 0;
  contain: strict;
  border-radius: var(--corner, 4px);
  background: var(--face, var(--card));
  box-shadow: 0 0 0 1px #0b1f1873;
  forced-color-adjust: none;
}

.index {
  display: block;
  max-width: min(100%, var(--index-width, 100%));
  height: var(--index);
  aspect-ratio: 42 / 23;
  fill: currentColor;
}

.rank {
  fill: none;
  stroke: currentColor;
  stroke-width: 2.7;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.back,
.turning::after {
  border: calc(var(--corner, 4px) * 0.4) solid #f4eedd;
  background: url('./deck/back.svg') top / cover no-repeat var(--card-back);
}
</style>
