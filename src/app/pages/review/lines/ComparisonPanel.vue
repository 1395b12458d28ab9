<script setup lang="ts">
import CardText from '../../../ui/CardText.vue';
import { SIDES } from './end-tables';
import type { Overlay, Review } from '../review';

defineProps<{ review: Review; overlay: Extract<Overlay, { kind: 'comparison' }> }>();
</script>

<template>
  <section class="panel" aria-label="The two tables compared">
    <table>
      <thead>
        <tr>
          <th scope="col">At the end of each line</th>
          <th v-for="{ value, label } in SIDES" :key="value" scope="col" class="figure">{{ label }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in overlay.comparison.counts" :key="row.name" :class="{ matters: row.matters }">
          <th scope="row">{{ row.label }}<span v-if="row.matters" class="unseen"> (part of the reason)</span></th>
          <td v-for="{ value } in SIDES" :key="value" class="figure">{{ row[value] }}</td>
        </tr>
      </tbody>
    </table>
    <p><CardText :text="overlay.about.why.text" /></p>
    <p class="quiet">What differs is lit. Both tables stop just before the next new card shows.</p>
    <button class="link" @click="review.walkReason(overlay.about)">Better line, step by step</button>
  </section>
</template>

<style scoped>
th,
td {
  padding: 0.2rem 0.4rem;
}

thead th {
  font-size: 0.88em;
}

tbody tr {
  color: var(--quiet);
}

tbody .matters {
  color: inherit;
  background: var(--warn-wash);
}

.matters > * {
  font-weight: 600;
}
</style>
