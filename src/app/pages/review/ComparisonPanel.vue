<script setup lang="ts">
import CardText from '../../ui/CardText.vue';
import { SIDES } from './end-tables';
import type { Aside, Review } from './review';

defineProps<{ review: Review; aside: Extract<Aside, { kind: 'comparison' }> }>();
</script>

<template>
  <section class="comparison" aria-label="The two tables compared">
    <table>
      <thead>
        <tr>
          <th scope="col">At the end of each line</th>
          <th v-for="{ value, label } in SIDES" :key="value" scope="col" class="count">{{ label }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in aside.comparison.counts" :key="row.name" :class="{ matters: row.matters }">
          <th scope="row">{{ row.label }}<span v-if="row.matters" class="unseen"> (part of the reason)</span></th>
          <td v-for="{ value } in SIDES" :key="value" class="count">{{ row[value] }}</td>
        </tr>
      </tbody>
    </table>
    <p><CardText :text="aside.about.why.lineText ?? aside.about.why.text" /></p>
    <p class="quiet">What differs is lit. Both tables stop just before the next new card shows.</p>
    <button class="link" @click="review.walkReason(aside.about)">Better line, step by step</button>
  </section>
</template>

<style scoped>
.comparison {
  font-size: 0.93em;
  line-height: 1.4;
}

th,
td {
  padding: 0.2rem 0.4rem;
}

thead th {
  font-size: 0.88em;
}

.count {
  text-align: right;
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
