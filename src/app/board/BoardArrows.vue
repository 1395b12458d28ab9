<script setup lang="ts">
import { computed } from 'vue';
import { sameMove, type Shift } from '../../rules/move';
import { type Arrow, arrowOf } from './arrows';
import type { Scale, Spot } from './geometry';
import type { Marks } from './marks';

const { marks, spots, scale, room } = defineProps<{
  marks: Marks;
  spots: readonly Spot[];
  scale: Scale;
  room: number;
}>();

/** The player's arrow sags further, so that two arrows with one end in common part at once. */
const KINDS = { played: { sag: 1.5, tag: 'Played' }, better: { sag: 0.5, tag: 'Better' } };
const TAG = { width: 46, height: 18 };

const arrows = computed(() => {
  const drawn = (moves: readonly Shift[], kind: keyof typeof KINDS): (Arrow & { kind: typeof kind })[] =>
    moves.flatMap((move) => {
      const arrow = arrowOf(scale, spots, move, KINDS[kind].sag, room);
      return arrow ? [{ ...arrow, kind }] : [];
    });
  const better = marks.arrows ?? [];
  const played = (marks.played ?? []).filter((move) => !better.some((other) => sameMove(move, other)));
  return [...drawn(played, 'played'), ...drawn(better, 'better')];
});

/** Where the player's move and a better one are both shown, the first arrow of each is named, under its middle. */
const tags = computed(() => {
  const better = arrows.value.find(({ kind }) => kind === 'better');
  const played = arrows.value.find(({ kind }) => kind === 'played');
  const hasBoth = (better || marks.deal === 'better') && (played || marks.deal === 'played');
  if (!hasBoth) return [];
  const placed = [better, played].flatMap((arrow) => (arrow ? [{ kind: arrow.kind, ...arrow.middle }] : []));
  const [first, second] = placed;
  const collide = second && Math.abs(first.x - second.x) < TAG.width && Math.abs(first.y - second.y) < TAG.height;
  if (collide) second.y = first.y + TAG.height + 2;
  return placed;
});
</script>

<template>
  <svg class="arrows" aria-hidden="true" :style="{ '--stroke': `${Math.max(3, scale.width * 0.065)}px` }">
    <g v-for="({ shaft, head, kind }, at) in arrows" :key="at" class="arrow" :class="kind">
      <path :d="shaft" class="edge" />
      <path :d="head" class="head" />
      <path :d="shaft" class="shaft" />
    </g>
    <g v-for="{ kind, x, y } in tags" :key="kind" class="tag" :class="kind" :transform="`translate(${x} ${y})`">
      <rect :x="-TAG.width / 2" v-bind="TAG" rx="9" />
      <text y="13">{{ KINDS[kind].tag }}</text>
    </g>
  </svg>
</template>

<style scoped>
.arrows {
  position: absolute;
  z-index: 900;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  pointer-events: none;
}

.better {
  --colour: var(--light);
  --outline: #3b2a00;
}

.played {
  --colour: var(--played);
  --outline: #4a0f08;
}

.edge {
  stroke: var(--outline);
  stroke-width: calc(var(--stroke) + 2.5px);
}

.shaft {
  stroke: var(--colour);
  stroke-width: var(--stroke);
}

.played :is(.edge, .shaft) {
  stroke-dasharray: calc(var(--stroke) * 1.4) calc(var(--stroke) * 2.4);
}

.head,
rect {
  fill: var(--colour);
  stroke: var(--outline);
  stroke-width: 1.25px;
}

text {
  fill: var(--outline);
  font-size: 11px;
  font-weight: 700;
  text-anchor: middle;
}
</style>
