<script setup lang="ts">
import { COURSE } from 'virtual:course';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { ContentFault } from '../../../lessons/content-faults';
import type { CourseEntry } from '../../../lessons/compile';
import { nextLesson, pathFor } from '../../../lessons/path';
import { rulesOf } from '../../../rules/variant';
import { useProgress } from '../../storage/progress';
import { useSettings } from '../../storage/settings';
import FileButton from '../../ui/FileButton.vue';
import { usePageTitle } from '../../ui/page-title';
import { lessonRoute, useCourse } from '../../content/readers-lessons';
import FindingList from './FindingList.vue';
import LessonList from './LessonList.vue';
import { inParts, type LessonRow } from './lesson-rows';
import { useFolder } from '../../content/teachers-folder';

usePageTitle('Learn');
const router = useRouter();
const course = useCourse();
const folder = useFolder();
const progress = useProgress();
const { settings } = useSettings();

function rowOf(entry: CourseEntry, route: string, findings: readonly ContentFault[] = []): LessonRow {
  const faults = findings.filter(({ isWarning }) => !isWarning).length;
  return { ...entry, route, faults, solved: entry.exercises.filter((key) => progress.isSolvedKey(key)).length };
}

const ownParts = computed(() =>
  inParts(course.own.map(({ entry, findings }) => rowOf(entry, lessonRoute(entry.slug), findings))),
);
const rows = computed(() => COURSE.map((entry) => rowOf(entry, course.shippedRoute(entry.slug))));
const path = computed(() => pathFor(rows.value, settings));
const further = computed(() => inParts(rows.value.filter((row) => !path.value.includes(row))));
const next = computed(() => nextLesson(rows.value, settings, progress.isSolvedKey));
const findings = computed(() => [...folder.findings, ...course.own.flatMap((own) => own.findings)]);

async function open(files: File[]): Promise<void> {
  const { openFiles } = await import('../../opening/dropped');
  await openFiles(files, router);
}
</script>

<template>
  <div class="page">
    <h1>Learn</h1>
    <p class="lead">A way to win that you can learn in an hour. You can play on every board.</p>

    <section v-if="ownParts.length > 0 || findings.length > 0">
      <h2>Your lessons</h2>
      <FindingList :findings />
      <template v-for="{ name, about, rows: lessons } in ownParts" :key="name ?? ''">
        <h3 v-if="name">{{ name }}</h3>
        <p v-if="about" class="quiet">{{ about }}</p>
        <LessonList :rows="lessons" numbered />
      </template>
    </section>

    <RouterLink v-if="next" class="panel-box next" :to="next.route">
      <span class="eyebrow">{{ path.some(({ solved }) => solved > 0) ? 'Go on with' : 'Start here' }}</span>
      <strong>{{ next.title }}</strong>
      <span class="quiet">{{ next.summary }}</span>
    </RouterLink>

    <p v-if="settings.knowsRules === undefined" class="quiet">
      New to Spider? Read <RouterLink :to="course.shippedRoute('the-rules')">the rules</RouterLink> first.
    </p>

    <h2>Your path for {{ rulesOf(settings.variant).name }}</h2>
    <LessonList :rows="path" numbered />

    <h2>Going further</h2>
    <details v-for="{ name, about, rows: lessons } in further" :key="name ?? ''">
      <summary>
        <strong>{{ name }}</strong> <span class="quiet about">{{ about }}</span>
      </summary>
      <LessonList :rows="lessons" />
    </details>

    <p class="row">
      <FileButton multiple @files="open">Open a lesson file</FileButton>
      <span class="quiet">A lesson of your own is a Markdown file with boards in it.</span>
    </p>
  </div>
</template>

<style scoped>
.next {
  margin-block: 1.25rem;
}

.next > * {
  display: block;
}

strong {
  font: 600 1.15rem/1.3 var(--serif);
}

.about {
  display: block;
}

details {
  border-bottom: 1px solid var(--rule);
}

details:last-of-type {
  margin-bottom: 2rem;
}

summary {
  padding-block: 0.7rem;
  cursor: pointer;
}
</style>
