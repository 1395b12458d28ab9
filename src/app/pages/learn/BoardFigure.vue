<script setup lang="ts">
defineProps<{ columns: number }>();
</script>

<template>
  <figure :style="{ '--columns': columns }">
    <figcaption><slot name="caption" /></figcaption>
    <div class="stage"><slot /></div>
    <div class="row controls"><slot name="controls" /></div>
    <div class="words" aria-live="polite"><slot name="words" /></div>
  </figure>
</template>

<style scoped>
figure {
  width: 100%;
  max-width: max(var(--measure), var(--columns) * 72px);
  margin: 1.5rem auto 0.5rem;
  font: 0.95rem/1.45 var(--sans);
}

figcaption:not(:empty) {
  margin-bottom: 0.4rem;
  font-weight: 600;
}

.stage {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

.controls {
  margin-top: 0.5rem;
}

.words {
  min-height: 1.5rem;
}
</style>
