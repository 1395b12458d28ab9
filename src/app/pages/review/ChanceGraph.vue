<script setup lang="ts">
import { computed } from 'vue';
import { SUIT_SYMBOLS } from '../../../rules/card';
import { hiddenCount } from '../../../rules/position';
import { joinsOf } from '../../../rules/run';
import type { Cursor } from '../../game/cursor';
import type { Judging } from './analysis';
import { marksOf } from './marks';
import MarkSign from './MarkSign.vue';

const { cursor, judging } = defineProps<{ cursor: Cursor; judging: Judging }>();

const MOST_POINTS = 600;
const last = computed(() => Math.max(1, judging.line.length - 1));
const x = (ply: number): number => (100 * ply) / last.value;
const sampled = computed(() =>
  judging.line.filter(({ ply }) => ply % Math.ceil(last.value / MOST_POINTS) === 0 || ply === last.value),
);
const chanceAt = (ply: number): number | undefined =>
  (ply > 0 ? judging.analysis?.moves[ply - 1] : judging.analysis?.summary)?.winChance ?? undefined;

const chance = computed(() => {
  const known = sampled.value.filter(({ ply }) => chanceAt(ply) !== undefined);
  const line = known.map(({ ply }) => `${x(ply)},${100 - 100 * (chanceAt(ply) ?? 0)}`).join(' ');
  return { line, area: `0,100 ${line} ${x(known.at(-1)?.ply ?? 0)},100` };
});

const counts = computed(() => {
  const series = [
    sampled.value.map(({ position }) => hiddenCount(position)),
    sampled.value.map(({ position }) => joinsOf(position).filter(({ suited }) => !suited).length),
  ];
  const most = Math.max(1, ...series.flat());
  return series.map((values) =>
    values.map((value, at) => `${x(sampled.value[at].ply)},${98 - (96 * value) / most}`).join(' '),
  );
});

const deals = computed(() => judging.line.filter(({ action }) => action?.kind === 'deal').slice(0, 100));
const sets = computed(() => judging.line.filter((node) => node.sets.length > 0).slice(0, 100));
const marks = computed(() =>
  (judging.analysis?.moves ?? [])
    .flatMap((move, index) =>
      marksOf(move)
        .slice(0, 1)
        .map((mark) => ({ mark, ply: index + 1, top: 100 - 100 * (move.winChance ?? 0.5) })),
    )
    .filter(({ mark }) => mark.kind !== 'note')
    .slice(0, 200),
);
const now = computed(() => ({
  hidden: hiddenCount(cursor.node.position),
  joins: joinsOf(cursor.node.position).filter(({ suited }) => !suited).length,
}));

function jump(event: MouseEvent): void {
  const marked = (event.target as Element).closest<HTMLElement>('[data-ply]')?.dataset.ply;
  const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
  cursor.goTo(judging.line[marked ? Number(marked) : Math.round(((event.clientX - left) / width) * last.value)]);
}
</script>

<template>
  <div>
    <div class="graph" role="img" aria-label="Win chance through the game, with deals, sets and marks" @click="jump">
      <svg class="chance" viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon :points="chance.area" />
        <path class="half" d="M0 50H100" />
        <path v-for="{ ply } in deals" :key="ply" class="deal" :d="`M${x(ply)} 0V100`" />
        <polyline :points="chance.line" />
      </svg>
      <svg class="counts" viewBox="0 0 100 100" preserveAspectRatio="none">
        <polyline class="hidden" :points="counts[0]" />
        <polyline class="joins" :points="counts[1]" />
      </svg>
      <span
        v-for="node in sets"
        :key="node.ply"
        class="set"
        :data-ply="node.ply"
        :style="{ left: `${x(node.ply)}%` }"
        >{{ SUIT_SYMBOLS[node.sets[0].suit] }}</span
      >
      <MarkSign
        v-for="{ mark, ply, top } in marks"
        :key="ply"
        v-memo="[mark, top, last]"
        :mark
        :data-ply="ply"
        :style="{ left: `${x(ply)}%`, top: `${0.25 + top * 0.052}rem` }"
      />
      <span class="here" :style="{ left: `${x(Math.min(cursor.node.ply, last))}%` }" />
    </div>
    <p class="quiet key">
      <span><i class="hidden" />{{ now.hidden }} hidden</span>
      <span><i class="joins" />{{ now.joins }} off-suit joins</span>
      <span><i class="deal" />deal</span>
    </p>
  </div>
</template>

<style scoped>
.graph {
  position: relative;
  display: grid;
  grid-template-rows: 5.7rem 1.9rem;
  gap: 3px;
  cursor: pointer;
  contain: layout;
}

svg {
  width: 100%;
  height: 100%;
  border-radius: 4px;
  background: var(--wash);
}

polygon {
  fill: var(--accent);
  opacity: 0.25;
}

polyline,
path {
  fill: none;
  stroke: var(--accent);
  stroke-width: 1.75;
  vector-effect: non-scaling-stroke;
}

path {
  stroke: var(--edge);
  stroke-width: 1;
}

.half {
  opacity: 0.35;
}

.deal,
.hidden {
  stroke: var(--quiet);
  stroke-dasharray: 3 3;
}

.joins {
  stroke: var(--warn);
}

.graph > span {
  position: absolute;
  translate: -50% -50%;
}

.graph > .mark {
  scale: 0.8;
}

.set {
  top: 5.1rem;
  margin-left: -0.3rem;
  font-size: 0.8rem;
}

.graph > .here {
  inset-block: 0;
  border-left: 2px solid var(--ink);
  translate: -1px 0;
  pointer-events: none;
  will-change: left;
}

.key {
  display: flex;
  gap: 0.9rem;
  margin: 0.2rem 0 0;
  font-size: 0.78rem;
}

i {
  display: inline-block;
  width: 1rem;
  margin-right: 0.3rem;
  border-top: 2px dashed var(--quiet);
  vertical-align: middle;
}

i.joins {
  border-top: 2px solid var(--warn);
}

i.deal {
  width: 0;
  height: 0.8rem;
  border-top: 0;
  border-left: 1px dashed var(--quiet);
}
</style>
