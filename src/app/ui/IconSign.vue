<script setup lang="ts">
import { type IconName, ICONS } from './icons';

defineProps<{ icon: IconName }>();
</script>

<template>
  <svg class="icon-sign" viewBox="0 0 24 24" aria-hidden="true"><path :d="ICONS[icon]" /></svg>
</template>

<style scoped>
.icon-sign {
  flex: none;
  width: 1.2rem;
  height: 1.2rem;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.9;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
