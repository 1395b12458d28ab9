<script setup lang="ts">
import { onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import type { Lesson } from '../../../lessons/types';
import type { Cue } from './cue';
import ExampleBoard from './ExampleBoard.vue';
import ExerciseBoard from './ExerciseBoard.vue';
import './lesson.css';

const { lesson } = defineProps<{ lesson: Lesson }>();
const route = useRoute();
const prose = useTemplateRef('prose');
const places = shallowRef<Element[]>([]);
const cue = shallowRef<Cue>();

function onProse(event: Event, play: boolean): void {
  const at = (event.target as Element).closest<HTMLElement>('[data-line]')?.dataset.line;
  const line = at === undefined ? undefined : lesson.lines[Number(at)];
  cue.value = line && { line, play };
  if (line && play) places.value[line.board].scrollIntoView({ block: 'nearest' });
}

function showHeading(): void {
  const headings = [...(prose.value?.querySelectorAll<HTMLElement>('[data-heading]') ?? [])];
  headings.find(({ dataset }) => dataset.heading === route.query.at)?.scrollIntoView();
}

onMounted(() => {
  if (!prose.value) return;
  // The lesson is inserted as finished HTML, with the author's own escaped. It is never compiled as a template.
  prose.value.innerHTML = lesson.html;
  places.value = [...prose.value.querySelectorAll('[data-board]')];
  for (const block of prose.value.querySelectorAll('pre')) block.tabIndex = 0;
  for (const code of prose.value.querySelectorAll('pre > code[class]')) {
    import('./highlight').then(({ highlight }) => highlight(code)).catch(() => undefined);
  }
  requestAnimationFrame(() => requestAnimationFrame(showHeading));
});
watch(() => route.query.at, showHeading);
</script>

<template>
  <article
    ref="prose"
    class="prose"
    @click="onProse($event, true)"
    @pointerover="onProse($event, false)"
    @focusin="onProse($event, false)"
  />
  <Teleport v-for="(place, at) in places" :key="at" :to="place">
    <component
      :is="lesson.boards[at].board.goal ? ExerciseBoard : ExampleBoard"
      :board="lesson.boards[at].board"
      :cue="cue?.line.board === at ? cue : undefined"
    />
  </Teleport>
</template>
