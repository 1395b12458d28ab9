<script lang="ts">
import type { Suit } from '../../rules/card';

const SHAPES: Record<Suit, string> = {
  S: 'M10 0c3 5 9 7.6 9 11.8a4.2 4.2 0 0 1-7.8 2.2c.1 2.4.9 4.4 2.6 6H6.2c1.7-1.6 2.5-3.6 2.6-6A4.2 4.2 0 0 1 1 11.8C1 7.6 7 5 10 0z',
  H: 'M10 19.5C7 14.5.5 11.5.5 6a4.9 4.9 0 0 1 9.5-1.7A4.9 4.9 0 0 1 19.5 6c0 5.5-6.5 8.5-9.5 13.5z',
  D: 'M10 0q3.4 5.6 8 10-4.6 4.4-8 10-3.4-5.6-8-10 4.6-4.4 8-10z',
  C: 'M10 0a4.2 4.2 0 0 1 2.5 7.6L11 10l2.3-1.4a4.2 4.2 0 1 1-1.6 5.2l-.9-1.6c0 3.4.8 6 3 7.8H6.2c2.2-1.8 3-4.4 3-7.8l-.9 1.6a4.2 4.2 0 1 1-1.6-5.2L9 10 7.5 7.6A4.2 4.2 0 0 1 10 0z',
};
</script>

<script setup lang="ts">
defineProps<{ suit: Suit }>();
</script>

<template>
  <svg viewBox="0 0 20 20" fill="currentColor" aria-hidden="true"><path :d="SHAPES[suit]" /></svg>
</template>
