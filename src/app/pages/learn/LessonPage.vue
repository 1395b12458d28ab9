<script setup lang="ts">
import { computed, defineAsyncComponent, watch } from 'vue';
import { useRoute } from 'vue-router';
import type { Neighbour } from '../../../lessons/compile';
import { usePageTitle } from '../../ui/page-title';
import { lessonRoute, useCourse } from '../../content/readers-lessons';
import LessonLoader from './LessonLoader.vue';
import { useFolder } from '../../content/teachers-folder';
import { fetchShipped, shippedLessons } from './shipped-lessons';

const FindingList = defineAsyncComponent(() => import('./FindingList.vue'));

const { slug } = defineProps<{ slug: string }>();
const route = useRoute();
const course = useCourse();
const folder = useFolder();

const isOwn = computed(() => course.isOwn(slug) && route.query.from !== 'course');
const own = computed(() => (isOwn.value ? course.own.find(({ entry }) => entry.slug === slug) : undefined));
const shipped = computed(() => (isOwn.value ? undefined : shippedLessons.get(slug)));
const lesson = computed(() => (typeof shipped.value === 'object' ? shipped.value : own.value?.compiled));

watch(
  () => folder.ready && !isOwn.value && slug,
  (wanted) => wanted && fetchShipped(wanted),
  { immediate: true },
);
usePageTitle(() => lesson.value?.title);

const routeTo = (other: Neighbour): string => (isOwn.value ? lessonRoute : course.shippedRoute)(other.slug);
const nextLabel = computed(() => {
  const part = lesson.value?.next?.part;
  return part && part !== lesson.value?.part ? `Next part: ${part}` : 'Next';
});
</script>

<template>
  <div class="page lesson">
    <FindingList v-if="own" class="narrow" :findings="own.findings" />
    <template v-if="lesson">
      <nav class="narrow trail" aria-label="Place">
        <RouterLink to="/learn">{{ isOwn ? 'Your lessons' : 'The course' }}</RouterLink>
        <template v-if="lesson.part"> · {{ lesson.part }}</template>
      </nav>
      <LessonLoader :key="lesson.html + lesson.boards" :lesson />
      <nav class="narrow neighbours" aria-label="Course">
        <RouterLink v-if="lesson.previous" :to="routeTo(lesson.previous)">
          <small>Previous</small>{{ lesson.previous.title }}
        </RouterLink>
        <RouterLink v-if="lesson.next" class="next" :to="routeTo(lesson.next)">
          <small>{{ nextLabel }}</small>{{ lesson.next.title }}
        </RouterLink>
        <RouterLink v-else class="next" to="/train"><small>Next</small>Train on puzzles</RouterLink>
      </nav>
    </template>
    <div v-else-if="shipped === 'missing'" class="narrow">
      <h1>There is no such lesson</h1>
      <p>
        See the <RouterLink to="/learn">list of lessons</RouterLink>. A dropped file is open only until the page is
        reloaded.
      </p>
    </div>
    <div v-else-if="shipped === 'unreachable'" class="narrow">
      <h1>This lesson could not be loaded</h1>
      <p>You may be offline. <button class="link" @click="fetchShipped(slug)">Try again</button></p>
    </div>
    <h1 v-else-if="own" class="narrow">{{ slug }}</h1>
    <p v-else class="narrow quiet" role="status">Loading…</p>
  </div>
</template>

<style scoped>
.lesson {
  max-width: 58rem;
}

.narrow {
  max-width: var(--measure);
  margin-inline: auto;
}

.trail {
  margin-block: 0 0.5rem;
  color: var(--quiet);
  font-size: 0.9rem;
}

.neighbours {
  display: flex;
  gap: 1rem;
  margin-top: 2.5rem;
  padding-top: 1rem;
  border-top: 1px solid var(--rule);
}

.neighbours a {
  font-weight: 600;
  text-decoration: none;
}

small {
  display: block;
}

.next {
  margin-left: auto;
  text-align: right;
}
</style>
