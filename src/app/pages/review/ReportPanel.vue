<script setup lang="ts">
import { computed } from 'vue';
import type { Analysis } from '../../../analysis/types';
import { FAULTS, points, trapPlies } from './marks';
import MarkSign from './MarkSign.vue';

const { analysis } = defineProps<{ analysis: Analysis }>();
const emit = defineEmits<{ jump: [ply: number] }>();
const report = computed(() => analysis.report);
const traps = computed(() => trapPlies(analysis));
</script>

<template>
  <div class="report">
    <p>{{ report.story }}</p>
    <dl>
      <div>
        <dt>Accuracy</dt>
        <dd>{{ report.accuracy?.toFixed(0) ?? '–' }}</dd>
      </div>
      <div>
        <dt>Luck</dt>
        <dd>{{ points(report.luck) }}</dd>
      </div>
      <div>
        <dt>Play</dt>
        <dd>{{ points(-report.losses) }}</dd>
      </div>
    </dl>
    <p class="row counts">
      <span v-for="mark in FAULTS" :key="mark.kind" :data-count="mark.kind"
        ><MarkSign :mark aria-hidden="true" /> {{ mark.name }}: {{ report.counts[mark.kind] }}</span
      >
    </p>
    <h2>What decided it</h2>
    <ul class="plain">
      <li v-for="{ move, cause, text } in report.moments" :key="move + cause">
        <button class="link" @click="emit('jump', move)">Move {{ move }}</button>: {{ text }}
      </li>
      <li v-if="report.moments.length === 0">No one move or card made a large difference.</li>
    </ul>
    <h2>Mixed-run traps</h2>
    <p class="row counts">
      <button v-for="ply in traps" :key="ply" class="link" @click="emit('jump', ply)">Move {{ ply }}</button>
      <template v-if="traps.length === 0">None.</template>
    </p>
    <h2>Advice kept</h2>
    <table>
      <tbody>
        <tr v-for="{ point, advice, lesson, kept, chances } in report.advice" :key="point">
          <th scope="row">
            <RouterLink :to="`/learn/${lesson}`">{{ advice }}</RouterLink>
          </th>
          <td>{{ chances > 0 ? `${kept} of ${chances}` : '–' }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.report {
  font-size: 0.92rem;
}

h2 {
  margin: 1rem 0 0.3rem;
  font-size: 1.05rem;
}

dl {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.4rem;
  margin: 0;
  text-align: center;
}

dl div {
  padding: 0.4rem;
  border-radius: var(--radius);
  background: var(--wash);
}

dd {
  margin: 0;
  font: 600 1.5rem/1.2 var(--serif);
}

.counts {
  gap: 0.2rem 0.9rem;
}

td {
  text-align: right;
  white-space: nowrap;
}
</style>
