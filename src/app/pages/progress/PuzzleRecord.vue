<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '../../../base/english';
import { THEMES } from '../../../lessons/puzzles/themes';
import { useProgress } from '../../storage/progress';
import { CATALOGUE } from '../../training/catalogue';
import { dueLabel } from '../../training/labels';
import { dueToday } from '../../training/next-puzzle';
import { ratingHistory, ratingOf, ratingText } from '../../training/rating';
import type { Mistake } from '../../training/digest';
import LineChart from './LineChart.vue';
import { queueTally, themeScores } from './puzzle-scores';

const { mistakes } = defineProps<{ mistakes: readonly Mistake[] }>();

const store = useProgress();
const rating = computed(() => ratingOf(store.progress.firstTries));
const history = computed(() => ratingHistory(store.progress.firstTries).map((each) => each.rating));
const pool = computed(() => ({ mined: CATALOGUE, own: mistakes }));
const tally = computed(() => queueTally(pool.value, store.progress.drill));
const scores = computed(() => themeScores(CATALOGUE, store.progress.firstTries));
const due = computed(() => dueLabel(dueToday(pool.value, store.progress, Date.now())));
</script>

<template>
  <div class="panel-box">
    <div class="row">
      <p class="grow rating">
        Rating <b>{{ ratingText(rating) }}</b>
        <span class="quiet"> ± {{ Math.round(2 * rating.deviation) }}</span>
      </p>
      <RouterLink class="button primary" to="/train">Train</RouterLink>
    </div>
    <p>
      {{ tally.learned }} learned, and {{ tally.missed }} still to get right.
      {{ due ? `Due today: ${due}.` : 'Nothing is due today.' }}
    </p>
    <LineChart
      v-if="history.length > 2"
      :values="history"
      :step="100"
      :ends="['Start', `After ${counted(history.length - 1, 'puzzle')}`]"
      :label="`Your rating after each puzzle, from ${history[0]} to ${Math.round(rating.rating)}`"
    />
    <table v-if="scores.length > 0">
      <thead>
        <tr>
          <th scope="col">Theme, weakest first</th>
          <th scope="col">Right at first sight</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ theme, right, tried } in scores" :key="theme">
          <th scope="row">
            <RouterLink :to="`/train?theme=${theme}`">{{ THEMES[theme].name }}</RouterLink>
          </th>
          <td>{{ right }} of {{ tried }}</td>
        </tr>
      </tbody>
    </table>
    <p class="quiet">Difficulties come from programs, not people, so this rating compares only with your own.</p>
  </div>
</template>

<style scoped>
.rating {
  margin: 0;
}

b {
  font: 600 1.7rem/1 var(--serif);
}

table {
  margin-top: 0.75rem;
  font-size: 0.95rem;
}

td,
th:last-child {
  padding-right: 0;
  text-align: right;
}
</style>
