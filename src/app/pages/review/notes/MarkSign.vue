<script setup lang="ts">
import type { MoveMark } from './move-marks';

defineProps<{ mark: MoveMark }>();
</script>

<template>
  <span class="mark" :class="mark.kind" role="img" :aria-label="mark.name" :title="mark.name">{{ mark.sign }}</span>
</template>

<style scoped>
.mark {
  display: inline-block;
  min-width: 1.15rem;
  padding: 0 0.2rem;
  border-radius: 1rem;
  color: #fff;
  font: 700 0.72rem/1.15rem var(--sans);
  text-align: center;
}

.inaccuracy {
  color: #2b2100;
  background: #f0c94f;
}

.mistake {
  background: #b04f00;
}

.blunder {
  background: #b81f24;
}

.trap {
  border-radius: 3px;
  background: #6a3fa0;
}

.note {
  color: var(--quiet);
  box-shadow: inset 0 0 0 1px var(--edge);
}

.praise {
  background: #22705a;
}
</style>
