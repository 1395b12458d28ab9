<script setup lang="ts">
// The game from start to end: one measure drawn against the move number, with its deals, sets and marks.
import { useElementSize } from '@vueuse/core';
import { computed, ref, useTemplateRef } from 'vue';
import type { GameNode } from '../../../../game/tree';
import { SUIT_SYMBOLS } from '../../../../rules/card';
import { hiddenCount, isSmall } from '../../../../rules/position';
import { joinsOf } from '../../../../rules/run';
import LinePlot from '../../../ui/LinePlot.vue';
import { ticksFor } from './graph';
import GraphCursor from './GraphCursor.vue';
import GraphMarks from './GraphMarks.vue';
import type { Review } from '../review';

const { review } = defineProps<{ review: Review }>();

const MOST_POINTS = 600;
const MOST_SIGNS = 100;
const PIXELS_PER_TICK = 60;

const MEASURES: Record<string, (node: GameNode) => number | undefined> = {
  'Win chance': (node) => {
    const chance = review.chanceAt(node);
    return chance === undefined ? undefined : 100 * chance;
  },
  'Hidden cards': ({ position }) => hiddenCount(position),
  'Off-suit joins': ({ position }) => joinsOf(position).filter(({ suited }) => !suited).length,
};

// A small board has no win chance.
const names = Object.keys(MEASURES).slice(isSmall(review.line[0].position) ? 1 : 0);
const chosen = ref(names[0]);
const isChance = computed(() => chosen.value === 'Win chance');

const { width } = useElementSize(useTemplateRef('plot'));
const last = computed(() => Math.max(1, review.line.length - 1));
const x = (ply: number): number => (100 * ply) / last.value;
const ticks = computed(() => ticksFor(last.value, Math.max(2, width.value / PIXELS_PER_TICK)));

const points = computed(() => {
  const apart = Math.ceil(last.value / MOST_POINTS);
  const sampled = review.line.filter(({ ply }) => ply % apart === 0 || ply === last.value);
  return sampled.flatMap((node) => {
    const value = MEASURES[chosen.value](node);
    return value === undefined ? [] : { ply: node.ply, value };
  });
});

/** The value at the top of the axis. A count's is even, so that the middle is a whole number too. */
const top = computed(() => {
  const most = Math.max(1, ...points.value.map(({ value }) => value));
  return isChance.value ? 100 : 2 * Math.ceil(most / 2);
});
const scale = computed(() => [1, 0.5, 0].map((share) => `${share * top.value}${isChance.value ? '%' : ''}`));
const curve = computed(() =>
  points.value.map(({ ply, value }) => `${x(ply)},${100 - (100 * value) / top.value}`).join(' '),
);
const area = computed(() => `0,100 ${curve.value} ${x(points.value.at(-1)?.ply ?? 0)},100`);

const standing = (test: (node: GameNode) => boolean): GameNode[] =>
  review.line.filter((node) => test(node) && !review.undoOf(node)).slice(0, MOST_SIGNS);
const deals = computed(() => standing(({ action }) => action?.kind === 'deal'));
const sets = computed(() => standing((node) => node.sets.length > 0));

function jump(event: MouseEvent): void {
  const { left } = (event.currentTarget as Element).getBoundingClientRect();
  review.cursor.goTo(review.line[Math.round(((event.clientX - left) / width.value) * last.value)]);
}
</script>

<template>
  <div class="graph">
    <div class="measures" role="group" aria-label="What the graph shows">
      <button v-for="name in names" :key="name" class="bare" :aria-pressed="name === chosen" @click="chosen = name">
        {{ name }}
      </button>
      <span class="key">Dashes: deals</span>
    </div>
    <LinePlot :scale height="clamp(2.6rem, 7.5vh, 5rem)">
      <polygon :points="area" />
      <path v-for="{ ply } in deals" :key="ply" class="deal" :d="`M${x(ply)} 0V100`" />
      <polyline :points="curve" />
      <template #over>
        <div ref="plot" class="over" role="img" :aria-label="`${chosen} through the game, by move`" @click="jump">
          <span v-for="node in sets" :key="node.ply" class="set" :style="{ left: `${x(node.ply)}%` }">
            {{ SUIT_SYMBOLS[node.sets[0].suit] }}
          </span>
          <GraphCursor :review :width />
        </div>
      </template>
      <template #under>
        <div class="plies" aria-hidden="true">
          <span v-for="ply in ticks" :key="ply" :style="{ left: `${x(ply)}%` }">{{ ply || 'Move' }}</span>
        </div>
        <GraphMarks :review :width />
      </template>
    </LinePlot>
  </div>
</template>

<style scoped>
.graph {
  padding-right: 0.6rem;
  color: var(--quiet);
  font-size: 0.7rem;
}

.measures {
  display: flex;
  margin-left: 2.3rem;
  gap: 0.8rem;
  align-items: center;
  white-space: nowrap;
}

.measures button {
  min-height: 1.5rem;
  padding: 0;
  font-size: 0.75rem;
  font-weight: 400;
}

.measures [aria-pressed='true'] {
  color: var(--ink);
  font-weight: 600;
  text-decoration: underline 2px var(--accent);
  text-underline-offset: 0.3em;
}

.key {
  margin-left: auto;
}

@media (max-width: 420px) {
  .key {
    display: none;
  }
}

.over {
  position: absolute;
  inset: 0;
  cursor: pointer;
}

polygon {
  fill: var(--accent);
  stroke: none;
  opacity: 0.25;
}

.deal {
  stroke: var(--quiet);
  stroke-width: 1;
  stroke-dasharray: 3 3;
}

.set {
  position: absolute;
  bottom: 0;
  color: var(--ink);
  line-height: 1.1;
  translate: -100% 0;
}

.plies {
  position: relative;
  height: 0.95rem;
}

.plies span {
  position: absolute;
  translate: -50% 0;
}
</style>
