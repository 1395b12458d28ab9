<script setup lang="ts">
import type { Review } from '../review';

defineProps<{ review: Review; ply: number }>();
</script>

<template>
  <button class="link" @click="review.visit(review.line[ply])">
    <slot>move {{ ply }}</slot>
  </button>
</template>
