<script setup lang="ts">
import { computed } from 'vue';
import { SpinneretError } from '../../../base/error';
import { useFolder } from './served-folder';
import { usePageTitle } from '../../ui/page-title';
import { useCourse } from './course';
import LessonBody from './LessonBody.vue';

const { slug } = defineProps<{ slug: string }>();
const course = useCourse();
const folder = useFolder();

const entry = computed(() => course.entries.find((other) => other.slug === slug));
const lesson = computed(() => entry.value && course.lessonOf(entry.value));
const neighbours = computed(() => {
  const series = course.entries.filter(({ own }) => own === entry.value?.own);
  const at = series.findIndex((other) => other.slug === slug);
  return [-1, 1].map(
    (by) =>
      series[at + by] && {
        to: `/learn/${encodeURIComponent(series[at + by].slug)}`,
        title: course.titleOf(series[at + by]),
      },
  );
});
usePageTitle(() => entry.value && course.titleOf(entry.value));
</script>

<template>
  <div class="page lesson">
    <template v-if="!entry || !lesson">
      <h1>{{ folder.ready ? 'There is no such lesson' : 'Loading…' }}</h1>
      <p>
        See the <RouterLink to="/learn">list of lessons</RouterLink>. A dropped file is open only until the page is
        reloaded.
      </p>
    </template>
    <template v-else-if="lesson instanceof SpinneretError">
      <h1>{{ slug }}</h1>
      <p class="fault">{{ entry.path }}: {{ lesson.message }}</p>
    </template>
    <template v-else>
      <p v-for="({ line, column, message }, at) in lesson.problems.slice(0, 20)" :key="at" class="fault narrow">
        {{ entry.path }}:{{ line }}:{{ column }}: {{ message }}
      </p>
      <LessonBody :key="entry.text" :lesson />
      <nav class="narrow" aria-label="Course">
        <RouterLink v-if="neighbours[0]" :to="neighbours[0].to"
          ><small>Previous</small>{{ neighbours[0].title }}</RouterLink
        >
        <RouterLink class="next" :to="neighbours[1]?.to ?? '/drill'"
          ><small>Next</small>{{ neighbours[1]?.title ?? 'The drill' }}</RouterLink
        >
      </nav>
    </template>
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

nav {
  display: flex;
  gap: 1rem;
  margin-top: 2.5rem;
  padding-top: 1rem;
  border-top: 1px solid var(--rule);
}

nav a {
  font-weight: 600;
  text-decoration: none;
}

small {
  display: block;
  color: var(--quiet);
  font-weight: 400;
}

.next {
  margin-left: auto;
  text-align: right;
}
</style>
