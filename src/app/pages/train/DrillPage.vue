<script setup lang="ts">
import { useWindowSize } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import text from '../../../../lessons/drill.spider?raw';
import { readBoard } from '../../../lessons/board';
import { readGames, wholeGame } from '../../../formats/read';
import { tagValue } from '../../../game/tags';
import { writeLog } from '../../../formats/write';
import { usePageTitle } from '../../ui/page-title';
import { nextOf } from './spaced-queue';
import ExerciseBoard from '../learn/ExerciseBoard.vue';
import { useProgress } from '../../storage/progress';
import { noteTry } from '../../storage/training/record';

usePageTitle('Drill');
const store = useProgress();
const { height } = useWindowSize();

const positions = [...readGames(text)]
  .map(wholeGame)
  .map((game) => ({ game, id: tagValue(game.tags, 'Id') ?? '', theme: tagValue(game.tags, 'Theme') ?? '' }));
const themes = [...new Set(positions.map((position) => position.theme))].sort();

const theme = ref('');
const id = ref<string>();
/** Only the first verdict on a position counts. */
const told = ref(false);
const solved = ref(false);
const pool = computed(() =>
  positions.filter((position) => [position.theme, ''].includes(theme.value)).map((position) => position.id),
);
const current = computed(() => positions.find((position) => position.id === id.value));
const board = computed(() => current.value && readBoard(writeLog(current.value.game)));
const tally = (isIn: (box: number) => boolean): number =>
  pool.value.filter((other) => isIn(store.progress.drill[other]?.box ?? NaN)).length;

function tell(event: 'solved' | 'failed' | 'helped'): void {
  if (!told.value && id.value) noteTry(store.progress, id.value, { at: Date.now(), right: event === 'solved' });
  told.value = true;
  solved.value ||= event === 'solved';
}

function next(): void {
  if (id.value) tell('helped');
  draw();
}

function draw(): void {
  id.value =
    nextOf(
      pool.value.filter((other) => other !== id.value),
      store.progress.drill,
      Date.now(),
    ) ?? id.value;
  told.value = solved.value = false;
}
watch(theme, draw, { immediate: true });
</script>

<template>
  <div class="page drill">
    <div class="row">
      <h1>Drill</h1>
      <span class="quiet grow"
        >{{ tally((box) => box > 0) }} of {{ pool.length }} learned · {{ tally((box) => box === 0) }} to repeat</span
      >
      <select v-model="theme" aria-label="Theme">
        <option value="">Every theme</option>
        <option v-for="name in themes" :key="name">{{ name }}</option>
      </select>
    </div>
    <ExerciseBoard
      v-if="board"
      :key="id"
      :board
      :room="Math.max(230, Math.min(480, height - 380))"
      :data-id="id"
      @told="tell"
    >
      <button :class="{ primary: told }" @click="next">{{ told ? 'Next' : 'Skip' }}</button>
    </ExerciseBoard>
    <p v-if="current" class="quiet">
      Play up to the next new card. {{ tagValue(current.game.tags, 'Source') }}.
      <template v-if="solved"
        >Theme: {{ current.theme.toLowerCase() }}. {{ tagValue(current.game.tags, 'Rollouts') }}</template
      >
    </p>
  </div>
</template>

<style scoped>
.drill {
  padding-top: 1rem;
}

h1 {
  margin: 0 0.6rem 0 0;
  font-size: 1.6rem;
}

.grow {
  min-width: 12rem;
}

figure.exercise {
  max-width: none;
  margin: 0.75rem 0 0;
}
</style>
