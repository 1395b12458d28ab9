<script setup lang="ts">
import { computed } from 'vue';
import { LIFTS } from '../../../rules/variant';
import { shufflesConclusion } from './conclusions';
import { SHUFFLES, useShuffles } from './shuffles';

const { log } = defineProps<{ log: string; ply: number }>();
const { wins, job } = useShuffles(log);
const played = computed(() => wins.value[0].length);
const isRunning = computed(() => job.state === 'running');
const totals = computed(() => wins.value.map((results) => results.filter(Boolean).length));
</script>

<template>
  <section aria-labelledby="shuffles">
    <h2 id="shuffles">One deal is mostly luck</h2>
    <p>
      Keep the cards that show {{ ply === 0 ? 'at the start' : `after move ${ply}` }}, shuffle the unseen ones a hundred
      times, and let the engine play every shuffle under each rule. It takes a minute or two, and you can stop at any
      time.
    </p>
    <p v-if="played < SHUFFLES" class="row">
      <button v-if="isRunning" @click="job.stop">Stop</button>
      <button v-else @click="job.run">{{ played > 0 ? 'Go on shuffling' : 'Play a hundred shuffles' }}</button>
      <span v-if="isRunning || played > 0" class="quiet">{{ played }} of {{ SHUFFLES }} played</span>
    </p>
    <p v-if="job.fault" class="fault" role="alert">{{ job.fault }}</p>
    <table v-if="played > 0">
      <tbody>
        <tr v-for="({ name }, at) in LIFTS" :key="at">
          <th scope="row">{{ name }}</th>
          <td class="bar"><progress class="meter" :value="totals[at]" :max="played" aria-hidden="true" /></td>
          <td>won {{ totals[at] }} of {{ played }}</td>
        </tr>
      </tbody>
    </table>
    <p role="status">{{ played > 0 && !isRunning ? shufflesConclusion(wins) : '' }}</p>
  </section>
</template>

<style scoped>
section {
  max-width: var(--measure);
}

th,
td {
  white-space: nowrap;
}

.bar {
  width: 100%;
}
</style>
