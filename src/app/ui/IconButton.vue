<script setup lang="ts">
import type { IconName } from './icons';
import IconSign from './IconSign.vue';

/** `idle` looks disabled but keeps the focus, so that a keyboard is not stranded at the end of a line. */
defineProps<{ icon: IconName; label: string; idle?: boolean }>();
</script>

<template>
  <button type="button" class="icon" :aria-label="label" :title="label" :aria-disabled="idle || undefined">
    <IconSign :icon />
  </button>
</template>

<style scoped>
.icon {
  flex: none;
  width: var(--control);
  padding: 0;
}
</style>
