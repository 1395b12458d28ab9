<script setup lang="ts">
// What the method plays on each board, and how often it wins under each rule.
import { computed } from 'vue';
import { counted } from '../../../base/english';
import { MEASURED } from '../../../method/measured';
import { type Sight, SIGHTS } from '../../../method/method';
import { methodLine } from '../../../method/plan';
import type { Move } from '../../../rules/move';
import { LIFTS, type VariantId } from '../../../rules/variant';
import { stepOf } from '../../../wording/steps';
import { useSettings } from '../../storage/settings';
import StepList from '../../ui/StepList.vue';
import type { Lab } from './three-boards';

const { lab, isBusy } = defineProps<{ lab: Lab; isBusy: boolean }>();
const emit = defineEmits<{ play: [at: number, line: readonly Move[]] }>();
const { settings } = useSettings();

const lines = computed(() =>
  lab.cursors.map(({ node, playing }) => (isBusy || playing ? undefined : methodLine(node.position, settings.sight))),
);

function winsInHundred(variant: VariantId, sight: Sight): number | undefined {
  const rung = MEASURED.ladder[variant]?.[sight];
  return rung && Math.round((100 * rung.wins) / rung.games);
}
</script>

<template>
  <section aria-labelledby="method">
    <h2 id="method">The method under each rule</h2>
    <p>
      What <RouterLink to="/learn/checklist">the method</RouterLink> plays here, when it sees
      {{ counted(settings.sight, 'run move') }} at a time.
    </p>
    <div class="ways">
      <div v-for="(line, at) in lines" :key="at" class="panel-box">
        <div class="row">
          <h3 class="grow">{{ LIFTS[at].name }}</h3>
          <button v-if="line?.moves.length" class="link" @click="emit('play', at, line.moves)">Play this line</button>
        </div>
        <StepList
          v-if="line?.moves.length"
          :steps="line.steps.map(stepOf)"
          :label="`The method in ${LIFTS[at].name}`"
        />
        <p v-else class="quiet">{{ line ? 'It sees no step.' : 'Playing…' }}</p>
      </div>
    </div>
    <table>
      <caption>
        Games in 100 that the method wins from the start, with no undo
      </caption>
      <thead>
        <tr>
          <th scope="col">It sees</th>
          <th v-for="{ name } in LIFTS" :key="name" scope="col">{{ name }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="sight in SIGHTS" :key="sight" :aria-current="sight === settings.sight">
          <th scope="row">{{ counted(sight, 'run move') }}</th>
          <td v-for="{ variant } in LIFTS" :key="variant">{{ winsInHundred(variant, sight) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
table {
  max-width: 32rem;
  margin-top: 1rem;
  font-size: 0.9rem;
}

caption {
  font-weight: 600;
  text-align: left;
}

td,
thead th + th {
  text-align: right;
}

[aria-current='true'] {
  background: var(--accent-wash);
}
</style>
