<script setup lang="ts">
import { computed } from 'vue';
import { counted, listed, percent } from '../../../base/english';
import type { Tally } from '../../../method/steps-found';
import { useSettings } from '../../storage/settings';
import { type Measure, nextSetting, winRateAt } from './sight';

const { now, before = undefined } = defineProps<{ now: Measure; before?: Measure }>();

/** Chance alone often moves the measure by less. */
const REAL_CHANGE = 0.3;

const { settings } = useSettings();
const winRate = computed(() => winRateAt(now.sight, settings.variant));
const next = computed(() => nextSetting(now, settings.sight));
const change = computed(() => {
  if (!before) return now.isRough ? 'A first guess' : '';
  if (Math.abs(now.sight - before.sight) < REAL_CHANGE) return 'Much as before';
  return `${now.sight > before.sight ? 'Up' : 'Down'} from ${before.sight.toFixed(1)}`;
});
const source = computed(() =>
  listed([now.games && counted(now.games, 'game'), now.puzzles && counted(now.puzzles, 'puzzle')].filter(Boolean)),
);
const shareOf = ({ met, found }: Tally): string => (met > 0 ? percent(found / met) : '–');
</script>

<template>
  <section class="panel-box sight">
    <div class="head">
      <b class="number">{{ now.sight.toFixed(1) }}</b>
      <div>
        <h2>
          Your sight <span v-if="change" class="chip">{{ change }}</span>
        </h2>
        <p>
          How many <RouterLink to="/learn/run-moves">run moves</RouterLink> you see as one step.
          <template v-if="winRate !== undefined">
            A program with your sight wins <b>{{ percent(winRate) }}</b> of its games.
          </template>
        </p>
      </div>
    </div>
    <table>
      <thead>
        <tr>
          <th scope="col" colspan="3">Steps found in {{ source }}</th>
          <th v-if="before" scope="col">Before</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(tally, at) in now.tallies" :key="at">
          <th scope="row">{{ counted(at + 1, 'run move') }}</th>
          <td class="bar" :title="`${tally.found} of ${tally.met}`">
            <progress class="meter" :value="tally.found" :max="tally.met || 1" aria-hidden="true" />
          </td>
          <td>{{ shareOf(tally) }}</td>
          <td v-if="before" class="quiet">{{ shareOf(before.tallies[at]) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-if="next" class="row next">
      <span class="grow">Sight {{ settings.sight }} is easy for you now.</span>
      <button @click="settings.sight = next">Set it to {{ next }}</button>
    </p>
  </section>
</template>

<style scoped>
.head {
  display: flex;
  gap: 0.8rem;
  align-items: center;
}

.number {
  color: var(--accent);
  font: 600 2.9rem/1 var(--serif);
}

h2 {
  margin: 0;
  font-size: 1.15rem;
}

p {
  margin: 0;
  font-size: 0.9rem;
  line-height: 1.35;
}

table {
  width: 100%;
  margin: 0.5rem 0 0;
  font-size: 0.9rem;
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: 0.08rem 0 0.08rem 0.6rem;
  border: 0;
  text-align: right;
  vertical-align: middle;
}

th:first-child {
  padding-left: 0;
  text-align: left;
}

thead th {
  color: var(--quiet);
  font-size: 0.8rem;
  font-weight: 400;
}

tbody th {
  white-space: nowrap;
}

.bar {
  width: 100%;
}

.next {
  flex-wrap: nowrap;
  margin-top: 0.4rem;
}

.next button {
  flex: none;
}
</style>
