<script setup lang="ts">
import { computed } from 'vue';
import { rulesOf, VARIANT_IDS } from '../../../rules/variant';
import { percent } from '../../../base/english';
import { countsAsWon, type GameRecord } from '../../storage/games/record';

const { games } = defineProps<{ games: readonly GameRecord[] }>();

function score(played: readonly GameRecord[]): string {
  if (played.length === 0) return '–';
  const wins = played.filter(countsAsWon).length;
  return `${wins} of ${played.length} (${percent(wins / played.length)})`;
}

const rows = computed(() =>
  VARIANT_IDS.flatMap((variant) => {
    const played = games.filter((record) => record.variant === variant);
    if (played.length === 0) return [];
    const scores = [played.filter(({ clean }) => clean), played.filter(({ clean }) => !clean)].map(score);
    return [{ name: rulesOf(variant).name, scores }];
  }),
);
</script>

<template>
  <h2>Statistics</h2>
  <table>
    <thead>
      <tr>
        <th scope="col">Game</th>
        <th scope="col">Won clean</th>
        <th scope="col">Won with help</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ name, scores } in rows" :key="name">
        <th scope="row">{{ name }}</th>
        <td v-for="(text, at) in scores" :key="at">{{ text }}</td>
      </tr>
    </tbody>
  </table>
  <p class="quiet">
    Help is an undo, a hint, the coach or a second try at a deal. An unfinished game counts as not won, unless
    Auto-finish would win it. Your habits and your trend are under <RouterLink to="/progress">Progress</RouterLink>.
  </p>
</template>
