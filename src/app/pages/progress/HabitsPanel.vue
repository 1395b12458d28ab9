<script setup lang="ts">
import { proxy } from 'comlink';
import { computed, onBeforeUnmount, ref, shallowRef } from 'vue';
import type { Analysis } from '../../../analysis/types';
import type { Habits } from '../../../api/tasks';
import { counted } from '../../../base/english';
import { engineWorkers } from '../../workers/engine-workers';
import { complain } from '../../workers/live';
import type { GameRecord } from '../../storage/games/record';

const { records } = defineProps<{ records: readonly GameRecord[] }>();

const LATEST = 50;
const chosen = computed(() =>
  records
    .filter(({ moves }) => moves > 0)
    .toSorted((a, b) => a.created - b.created)
    .slice(-LATEST),
);
const habits = shallowRef<Habits>();
const running = shallowRef<object>();
const done = ref(0);
const stop = (): undefined => (running.value = undefined);

async function run(): Promise<void> {
  const token = (running.value = {});
  const goesOn = (): boolean => running.value === token;
  const analyses: Analysis[] = [];
  done.value = 0;
  for (const { log } of chosen.value) {
    const analysis = await engineWorkers.analysis
      .ask((engine) => engine.analyse(log, 'quick', proxy(goesOn)))
      .catch(complain);
    if (!goesOn()) return;
    done.value++;
    if (analysis) analyses.push({ ...analysis, moves: analysis.moves.filter(({ notes }) => notes.length > 0) });
    habits.value = await engineWorkers.analysis.ask((engine) => engine.habits(analyses)).catch(complain);
  }
  stop();
}
onBeforeUnmount(stop);

const trend = computed(() =>
  habits.value?.accuracies.map((accuracy, at, all) => `${(100 * at) / (all.length - 1)},${100 - accuracy}`).join(' '),
);
</script>

<template>
  <p class="row">
    <button :disabled="chosen.length === 0" @click="running ? stop() : run()">
      {{ running ? 'Stop' : `Find habits in ${counted(chosen.length, 'game')}` }}
    </button>
    <progress v-if="running" :value="done" :max="chosen.length" aria-label="Games analysed" />
    <span v-else class="quiet">From the latest games listed below.</span>
  </p>
  <template v-if="habits">
    <p v-if="habits.habits.length === 0">No habit stands out in {{ counted(habits.games, 'game') }}.</p>
    <table v-else class="habits">
      <thead>
        <tr>
          <th scope="col">Habit</th>
          <th scope="col">Times</th>
          <th scope="col">Points lost a game</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ kind, name, lesson, count, cost } in habits.habits" :key="kind">
          <th scope="row">
            <RouterLink :to="`/learn/${lesson}`">{{ name }}</RouterLink>
          </th>
          <td>{{ count }}</td>
          <td>{{ (100 * cost).toFixed(1) }}</td>
        </tr>
      </tbody>
    </table>
    <template v-if="habits.trend">
      <p>
        Accuracy went from {{ habits.trend.earlier.toFixed(0) }} in the earlier games to
        {{ habits.trend.later.toFixed(0) }} in the later ones.
      </p>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="Accuracy of each game, oldest first">
        <polyline :points="trend" />
      </svg>
    </template>
  </template>
</template>

<style scoped>
svg {
  width: 100%;
  height: 5rem;
  background: var(--wash);
}

polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}
</style>
