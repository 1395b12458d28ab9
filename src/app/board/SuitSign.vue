<script setup lang="ts">
import type { Suit } from '../../rules/card';
import { SUIT_SHAPES } from './deck/shapes';

defineProps<{ suit: Suit }>();
</script>

<template>
  <svg viewBox="0 0 20 20" fill="currentColor" aria-hidden="true"><path :d="SUIT_SHAPES[suit]" /></svg>
</template>
