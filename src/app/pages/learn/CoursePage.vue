<script setup lang="ts">
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { SpinneretError } from '../../../base/error';
import FileButton from '../../ui/FileButton.vue';
import { usePageTitle } from '../../ui/page-title';
import { type Entry, useCourse } from './course';
import { useProgress } from '../../storage/progress';

usePageTitle('Learn');
const router = useRouter();
const course = useCourse();
const progress = useProgress();

function rowOf(entry: Entry): { slug: string; title: string; summary: string; solved: number; total: number } {
  const lesson = course.lessonOf(entry);
  const faulty = lesson instanceof SpinneretError;
  const exercises = faulty ? [] : lesson.boards.filter(({ board }) => board.goal);
  const solved = exercises.filter(({ board }) => progress.isSolved(board)).length;
  return {
    slug: entry.slug,
    title: course.titleOf(entry),
    summary: faulty ? lesson.message : lesson.summary,
    solved,
    total: exercises.length,
  };
}

const series = computed(() =>
  [true, false]
    .map((own) => ({ own, rows: course.entries.filter((entry) => entry.own === own).map(rowOf) }))
    .filter(({ rows }) => rows.length > 0),
);
const open = async (files: File[]): Promise<void> => (await import('../../opening/dropped')).openFiles(files, router);
</script>

<template>
  <div class="page">
    <h1>Learn</h1>
    <p class="lead">
      From the first move to four-suit technique. Every board can be played, and every piece of advice has been
      measured.
    </p>
    <template v-for="{ own, rows } in series" :key="String(own)">
      <h2>{{ own ? 'Your lessons' : 'The course' }}</h2>
      <ol class="plain lined">
        <li v-for="({ slug, title, summary, solved, total }, at) in rows" :key="slug">
          <span class="number" aria-hidden="true">{{ at + 1 }}</span>
          <div class="grow">
            <RouterLink :to="`/learn/${encodeURIComponent(slug)}`">{{ title }}</RouterLink>
            <div class="quiet">{{ summary }}</div>
          </div>
          <span v-if="total > 0" class="quiet score">{{ solved === total ? '✓ done' : `${solved} of ${total}` }}</span>
        </li>
      </ol>
    </template>
    <h2>Practise</h2>
    <p>The drill has positions from whole games, each with one clearly best plan. Those that you miss come back.</p>
    <p class="row">
      <RouterLink class="button primary" to="/drill">Start the drill</RouterLink>
      <FileButton multiple @files="open">Open a lesson file</FileButton>
    </p>
  </div>
</template>

<style scoped>
li {
  display: flex;
  gap: 0.9rem;
  align-items: baseline;
}

li a {
  font: 600 1.1rem var(--serif);
  text-decoration: none;
}

li a:hover {
  text-decoration: underline;
}

.number {
  width: 1.4rem;
  color: var(--quiet);
  font-family: var(--serif);
  text-align: right;
}

.score {
  white-space: nowrap;
}
</style>
