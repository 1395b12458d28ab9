<script setup lang="ts">
import { type Component, defineAsyncComponent, onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import { readTaggedBoard, type TaggedBoard } from '../../../lessons/board-tags';
import type { CompiledLesson } from '../../../lessons/compile';
import ExampleBoard from './ExampleBoard.vue';
import ExerciseLoader from './ExerciseLoader.vue';
import type { ProseRequest } from './prose-request';
import WalkBoard from './WalkBoard.vue';

const MethodChecklist = defineAsyncComponent(() => import('./MethodChecklist.vue'));

const { lesson } = defineProps<{ lesson: CompiledLesson }>();
const route = useRoute();
const prose = useTemplateRef('prose');
const boards = lesson.boards.map(readTaggedBoard);
/** The element that holds each board. */
const places = shallowRef<Element[]>([]);
const checklistPlace = shallowRef<Element | null>();
const request = shallowRef<ProseRequest>();

function viewOf(at: number): { is: Component; compared?: TaggedBoard[] } {
  if (boards[at].hasGoal) return { is: ExerciseLoader };
  if (boards[at].isWalk) return { is: WalkBoard };
  const box = places.value[at].closest('.compare');
  return { is: ExampleBoard, compared: boards.filter((_, other) => box?.contains(places.value[other])) };
}

function onProse(event: Event, play: boolean): void {
  const at = (event.target as Element).closest<HTMLElement>('[data-line]')?.dataset.line;
  const line = at === undefined ? undefined : lesson.lines[Number(at)];
  request.value = line && { line, play };
  if (line && play) places.value[line.board].scrollIntoView({ block: 'nearest' });
}

function showHeading(): void {
  const headings = [...(prose.value?.querySelectorAll<HTMLElement>('[data-heading]') ?? [])];
  headings.find(({ dataset }) => dataset.heading === route.query.at)?.scrollIntoView();
}

const views = shallowRef<ReturnType<typeof viewOf>[]>([]);

onMounted(() => {
  if (!prose.value) return;
  // The lesson is inserted as finished HTML, with the author's own escaped. It is never compiled as a template.
  prose.value.innerHTML = lesson.html;
  places.value = [...prose.value.querySelectorAll('[data-board]')];
  checklistPlace.value = prose.value.querySelector('[data-checklist]');
  views.value = boards.map((_, at) => viewOf(at));
  // The boards take two frames to find their heights.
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
  <Teleport v-for="({ is, ...props }, at) in views" :key="at" :to="places[at]">
    <component :is v-bind="props" :board="boards[at]" :request="request?.line.board === at ? request : undefined" />
  </Teleport>
  <Teleport v-if="checklistPlace" :to="checklistPlace"><MethodChecklist /></Teleport>
</template>
