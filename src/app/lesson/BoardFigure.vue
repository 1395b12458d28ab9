<script setup lang="ts">
defineProps<{ columns: number }>();
</script>

<template>
  <figure :style="{ '--columns': columns }">
    <figcaption v-if="$slots.caption"><slot name="caption" /></figcaption>
    <slot />
    <div class="row controls"><slot name="controls" /></div>
    <div class="words" aria-live="polite"><slot name="words" /></div>
  </figure>
</template>

<style scoped>
figure {
  width: 100%;
  max-width: max(32rem, var(--columns) * 76px);
  margin: 1.5rem auto;
  font: 0.95rem/1.45 var(--sans);
}

figcaption {
  margin-bottom: 0.4rem;
  font-weight: 600;
}

.controls {
  margin-top: 0.5rem;
}

.words {
  min-height: 1.5rem;
}
</style>
