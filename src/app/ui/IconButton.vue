<script lang="ts">
const ICONS = {
  close: 'M6 6l12 12M18 6L6 18',
  first: 'M6 6v12M18 6l-7 6 7 6',
  back: 'M15 6l-7 6 7 6',
  forward: 'M9 6l7 6-7 6',
  last: 'M18 6v12M6 6l7 6-7 6',
  play: 'M8 5.5v13l10-6.5z',
  pause: 'M9 6v12M15 6v12',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  menu: 'M4 7h16M4 12h16M4 17h16',
  help: 'M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 17.5v.1M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
};
</script>

<script setup lang="ts">
/** `idle` looks disabled but keeps the focus, so that a keyboard is not stranded at the end of a line. */
defineProps<{ icon: keyof typeof ICONS; label: string; idle?: boolean }>();
</script>

<template>
  <button type="button" class="icon" :aria-label="label" :title="label" :aria-disabled="idle || undefined">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path :d="ICONS[icon]" /></svg>
  </button>
</template>

<style scoped>
.icon {
  flex: none;
  width: 2.25rem;
  padding: 0;
}

svg {
  width: 1.2rem;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
