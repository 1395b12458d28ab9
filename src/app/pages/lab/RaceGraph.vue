<script setup lang="ts">
// The three win chances of the engine's games, on one graph. Each line has its own dashes as well as its own colour.
import { computed } from 'vue';
import { percent } from '../../../base/english';
import { LIFTS } from '../../../rules/variant';
import LinePlot from '../../ui/LinePlot.vue';
import type { Track } from './race';

const { tracks } = defineProps<{ tracks: readonly Track[] }>();

/** Where all the cards have shown, a game still has moves to make, so the graph keeps a margin on the right. */
const ALL_SHOWN_AT = 96;

const lines = computed(() => {
  const most = Math.max(1, ...tracks.map(({ points }) => points[0]?.unseen ?? 0));
  return tracks.map(({ points, result }, at) => {
    const spots = points.map(({ unseen, chance }) => [(ALL_SHOWN_AT * (most - unseen)) / most, 100 - 100 * chance]);
    const last = spots.at(-1);
    const tail = result && last ? [[100, last[1]]] : [];
    const chance = points.at(-1)?.chance;
    return {
      name: LIFTS[at].name,
      points: [...spots, ...tail].join(' '),
      state: result ?? (chance === undefined ? '' : `${percent(chance)} to win`),
    };
  });
});
</script>

<template>
  <figure>
    <figcaption>Win chance, as more of the cards show</figcaption>
    <LinePlot :scale="['100%', '50%', '0%']" height="7.5rem">
      <polyline v-for="({ points }, at) in lines" :key="at" :class="`rule-${at}`" :points />
    </LinePlot>
    <ul class="plain">
      <li v-for="({ name, state }, at) in lines" :key="at">
        <svg viewBox="0 0 32 8" aria-hidden="true"><path :class="`rule-${at}`" d="M0 4H32" /></svg>
        <b>{{ name }}</b> {{ state }}
      </li>
    </ul>
  </figure>
</template>

<style scoped>
figure {
  margin: 0;
  font-size: 0.9rem;
}

figcaption {
  margin-bottom: 0.5rem;
  font-weight: 600;
}

.rule-0 {
  stroke: var(--accent);
}

.rule-1 {
  stroke: var(--bad);
  stroke-dasharray: 7 4;
}

.rule-2 {
  stroke: var(--ink);
  stroke-dasharray: 2 3;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.5rem;
  margin-top: 0.6rem;
}

li svg {
  width: 2rem;
  stroke-width: 2;
  margin-right: 0.4rem;
}
</style>
