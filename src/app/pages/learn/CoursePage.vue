<script setup lang="ts">
import { COURSE } from 'virtual:course';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { ContentFault } from '../../../lessons/content-faults';
import type { CourseEntry } from '../../../lessons/compile';
import { useProgress } from '../../storage/progress';
import FileButton from '../../ui/FileButton.vue';
import { usePageTitle } from '../../ui/page-title';
import { lessonRoute, useCourse } from '../../content/readers-lessons';
import FindingList from './FindingList.vue';
import LessonList from './LessonList.vue';
import { inParts, isDone, lessonToResume, type LessonRow } from './lesson-rows';
import { useFolder } from '../../content/teachers-folder';

const STARTS = { beginner: 'New to Spider? Start here', player: 'Already play? Start here' };

usePageTitle('Learn');
const router = useRouter();
const course = useCourse();
const folder = useFolder();
const progress = useProgress();

function rowOf(entry: CourseEntry, route: string, findings: readonly ContentFault[] = []): Omit<LessonRow, 'number'> {
  const faults = findings.filter(({ isWarning }) => !isWarning).length;
  return { ...entry, route, faults, solved: entry.exercises.filter((key) => progress.isSolvedKey(key)).length };
}

const ownParts = computed(() =>
  inParts(course.own.map(({ entry, findings }) => rowOf(entry, lessonRoute(entry.slug), findings))),
);
const parts = computed(() => inParts(COURSE.map((entry) => rowOf(entry, course.shippedRoute(entry.slug)))));
const findings = computed(() => [...folder.findings, ...course.own.flatMap((own) => own.findings)]);

const waysIn = computed(() => {
  const rows = parts.value.flatMap((part) => part.rows);
  const resumed = lessonToResume(rows);
  const starts = rows.flatMap((row) => (row.start ? [{ label: STARTS[row.start], row }] : []));
  return resumed ? [{ label: 'Go on with', row: resumed }, ...starts] : starts;
});

const showPart = (at: number): void => document.getElementById(`part-${at}`)?.scrollIntoView();

async function open(files: File[]): Promise<void> {
  const { openFiles } = await import('../../opening/dropped');
  await openFiles(files, router);
}
</script>

<template>
  <div class="page">
    <h1>Learn</h1>
    <p class="lead">
      From the first move to the long tidying lines that win four-suit games. Every board can be played.
    </p>

    <section v-if="ownParts.length > 0 || findings.length > 0">
      <h2>Your lessons</h2>
      <FindingList :findings />
      <template v-for="{ name, about, rows } in ownParts" :key="name ?? ''">
        <h3 v-if="name">{{ name }}</h3>
        <p v-if="about" class="quiet">{{ about }}</p>
        <LessonList :rows />
      </template>
      <h2>The course</h2>
    </section>

    <div class="tiles ways-in">
      <RouterLink v-for="{ label, row } in waysIn" :key="label" class="panel-box" :to="row.route">
        <span class="eyebrow">{{ label }}</span>
        <strong>{{ row.title }}</strong>
        <span class="quiet">{{ row.summary }}</span>
      </RouterLink>
    </div>
    <nav v-if="parts.length > 1" class="row" aria-label="Parts of the course">
      <button v-for="({ name }, at) in parts" :key="at" @click="showPart(at)">{{ name ?? 'Lessons' }}</button>
    </nav>

    <section v-for="({ name, about, rows }, at) in parts" :id="`part-${at}`" :key="at">
      <header class="row">
        <h2 class="grow">{{ name ?? 'Lessons' }}</h2>
        <span class="quiet">{{ rows.filter(isDone).length }} of {{ rows.length }} finished</span>
      </header>
      <p v-if="about" class="about">{{ about }}</p>
      <LessonList :rows />
    </section>

    <h2>Beyond the course</h2>
    <p>
      <RouterLink to="/train">Train</RouterLink> on puzzles from real games, follow a
      <RouterLink to="/review">game with commentary</RouterLink>, or see in
      <RouterLink to="/lab">the lab</RouterLink> what the lift rule changes.
    </p>
    <p class="row">
      <FileButton multiple @files="open">Open a lesson file</FileButton>
      <span class="quiet">A lesson of your own is a Markdown file with boards in it.</span>
    </p>
  </div>
</template>

<style scoped>
.ways-in {
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  margin-block: 1.25rem;
}

.ways-in a > * {
  display: block;
}

strong {
  font: 600 1.2rem/1.3 var(--serif);
}

header {
  align-items: baseline;
}

header h2 {
  margin-block: 1.6em 0.2rem;
}

.about {
  margin-top: 0;
  color: var(--quiet);
  font-family: var(--serif);
}
</style>
