<script setup lang="ts">
import { computed } from 'vue';
import type { Report } from '../../../../analysis/types';
import { counted } from '../../../../base/english';
import { costlyTrapOf, FAULTS } from '../notes/move-marks';
import MarkSign from '../notes/MarkSign.vue';
import MoveLink from '../notes/MoveLink.vue';
import type { Review } from '../review';

const { review, report } = defineProps<{ review: Review; report: Report }>();

const traps = computed(() => review.line.filter((node) => costlyTrapOf(review.judged(node))));
const advice = computed(() => report.advice.filter(({ chances }) => chances > 0));
</script>

<template>
  <section class="panel totals" aria-label="Totals">
    <p class="row links">
      <span v-for="mark in FAULTS" :key="mark.kind" :data-count="mark.kind">
        <MarkSign :mark aria-hidden="true" /> {{ mark.name }}: {{ report.counts[mark.kind] }}
      </span>
    </p>
    <p>
      <template v-if="report.accuracy !== null">{{ Math.floor(report.accuracy) }}% of decisions had no mark. </template>
      {{ report.fortune }} A point is 1% of win chance.
      <template v-if="report.tries > 0">The {{ counted(report.tries, 'move') }} taken back did not count.</template>
    </p>
    <p v-if="traps.length > 0" class="row links">
      Mixed-run traps that cost something:
      <MoveLink v-for="{ ply } in traps" :key="ply" :review :ply />
    </p>
    <details v-if="advice.length > 0">
      <summary>Advice kept</summary>
      <table>
        <tbody>
          <tr v-for="row in advice" :key="row.point">
            <th scope="row">
              <RouterLink :to="`/learn/${row.lesson}`">{{ row.advice }}</RouterLink>
            </th>
            <td class="figure">{{ row.kept }} of {{ counted(row.chances, 'time') }}</td>
          </tr>
        </tbody>
      </table>
    </details>
  </section>
</template>

<style scoped>
table {
  max-width: 32rem;
}
</style>
