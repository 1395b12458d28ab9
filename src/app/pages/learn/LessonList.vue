<script setup lang="ts">
import { counted } from '../../../base/english';
import type { LessonRow } from './lesson-rows';

defineProps<{ rows: readonly LessonRow[]; numbered?: boolean }>();
</script>

<template>
  <ol class="plain lined">
    <li v-for="({ slug, route, title, summary, solved, exercises, faults }, at) in rows" :key="slug">
      <span v-if="numbered" class="number" aria-hidden="true">{{ at + 1 }}</span>
      <div class="grow">
        <RouterLink :to="route">{{ title }}</RouterLink>
        <div class="quiet">{{ summary }}</div>
      </div>
      <span v-if="faults > 0" class="chip bad">{{ counted(faults, 'fault') }}</span>
      <span v-else-if="solved > 0 && solved === exercises.length" class="chip good">✓ done</span>
      <span v-else-if="solved > 0" class="chip">{{ solved }} of {{ exercises.length }}</span>
    </li>
  </ol>
</template>

<style scoped>
li {
  position: relative;
  display: flex;
  gap: 0.8rem;
  align-items: baseline;
}

a {
  font: 600 1.1rem var(--serif);
  text-decoration: none;
}

/* The whole row is the link's target, which suits a thumb. */
a::after {
  position: absolute;
  inset: 0;
  content: '';
}

li:hover a {
  text-decoration: underline;
}

.number {
  width: 1.4rem;
  color: var(--quiet);
  font-family: var(--serif);
  text-align: right;
}

.chip {
  white-space: nowrap;
}
</style>
