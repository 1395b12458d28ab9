<script setup lang="ts">
import { computed } from 'vue';
import { rulesOf, VARIANT_IDS } from '../../../rules/variant';
import { percent } from '../../../base/english';
import type { GameRecord } from '../../storage/games/record';

const { played } = defineProps<{ played: readonly GameRecord[] }>();

function score(games: readonly GameRecord[]): string {
  const wins = games.filter(({ won }) => won).length;
  return games.length > 0 ? `${wins} of ${games.length} (${percent(wins / games.length)})` : '–';
}

const rows = computed(() =>
  VARIANT_IDS.flatMap((variant) => {
    const games = played.filter((record) => record.variant === variant);
    return games.length > 0
      ? [
          {
            name: rulesOf(variant).name,
            scores: [true, false].map((clean) => score(games.filter((game) => game.clean === clean))),
          },
        ]
      : [];
  }),
);
</script>

<template>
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
  <p class="quiet">Help is an undo, a hint, the coach or a restart. An unfinished game counts as not won.</p>
</template>
