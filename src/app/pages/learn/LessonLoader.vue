<script lang="ts">
// On a first visit the words and the first board's cards show at once. The code that plays on boards loads meanwhile.
import { type Component, computed, onMounted, shallowRef, useTemplateRef } from 'vue';
import type { CompiledLesson } from '../../../lessons/compile';
import { fromSetup } from '../../../rules/setup';
import CardTable from '../../board/CardTable.vue';
import { afterPaint } from '../../ui/after-paint';
import './lesson.css';
import './charts.css';

/** Shared, so that later lessons are whole at once. */
const body = shallowRef<Component>();

async function load(): Promise<void> {
  await afterPaint();
  body.value = (await import('./LessonBody.vue')).default;
}
</script>

<script setup lang="ts">
const { lesson } = defineProps<{ lesson: CompiledLesson }>();
const prose = useTemplateRef('prose');
const place = shallowRef<Element | null>();
const position = computed(() => lesson.firstTable && fromSetup(lesson.firstTable.rules, lesson.firstTable));

onMounted(() => {
  if (!prose.value) return;
  prose.value.innerHTML = lesson.html;
  place.value = position.value && prose.value.querySelector('[data-board]');
  if (!place.value) void load();
});
</script>

<template>
  <component :is="body" v-if="body" :lesson />
  <template v-else>
    <article ref="prose" class="prose" />
    <Teleport v-if="place && position" :to="place">
      <div class="waiting" :style="{ '--columns': position.columns.length }">
        <CardTable :position label="The first board" inert @vue:mounted="load" />
      </div>
    </Teleport>
  </template>
</template>

<style scoped>
/* It leaves about the room that the board's caption and buttons will take. */
.waiting {
  width: 100%;
  max-width: max(var(--measure), var(--columns) * 76px);
  margin: 3.5rem auto 6rem;
}
</style>
