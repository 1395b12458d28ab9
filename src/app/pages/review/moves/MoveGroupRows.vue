<script setup lang="ts">
// One group of the move list, a step to a row. The step under the cursor opens into its single moves.
import { computed } from 'vue';
import type { GameNode } from '../../../../game/tree';
import CardText from '../../../ui/CardText.vue';
import '../../../ui/list-button.css';
import { moveCaption } from '../notes/captions';
import { type MoveMark, marksOf } from '../notes/move-marks';
import MarkSign from '../notes/MarkSign.vue';
import type { Review } from '../review';
import { type MoveGroup, rowsOf, type StepRow } from './move-list';

const { review, group, current = undefined } = defineProps<{ review: Review; group: MoveGroup; current?: GameNode }>();

const rows = computed(() => rowsOf(group));
const marksOn = (nodes: readonly GameNode[]): MoveMark[] => nodes.flatMap((node) => marksOf(review.judged(node)));
const isHere = ({ nodes }: StepRow): boolean => current !== undefined && nodes.includes(current);
const isOpen = (row: StepRow): boolean => isHere(row) && row.nodes.length > 1;
const commentOn = ({ nodes }: StepRow): string => nodes.flatMap(({ comments }) => comments).join(' ');

function numbersOf({ nodes }: StepRow): string {
  const [first, last] = [nodes[0].ply, nodes[nodes.length - 1].ply];
  return first === last ? `${first}` : `${first}–${last}`;
}

/** Goes to the first of these moves that has something said about it, or else to the last. */
function pick(nodes: readonly GameNode[]): void {
  const told = nodes.find((node) => marksOn([node]).length > 0 || node.comments.length > 0);
  if (told) review.visit(told);
  else review.cursor.goTo(nodes.at(-1));
}
</script>

<template>
  <div class="group" :class="[group.kind, { variation: group.depth > 0 }]" :style="{ '--depth': group.depth }">
    <h2 v-if="group.heading" class="eyebrow">{{ group.heading }}</h2>
    <template v-for="row in rows" :key="row.nodes[0].ply">
      <button
        class="list-button"
        :class="{ open: isOpen(row) }"
        :aria-current="(isHere(row) && !isOpen(row)) || undefined"
        tabindex="-1"
        @click="pick(row.nodes)"
      >
        <small>{{ numbersOf(row) }}</small>
        <span class="grow">
          <span v-if="group.kind === 'try'" class="chip tag">Try</span>
          <CardText :text="row.text" />
          <CardText v-if="row.turned" class="turned" :text="` (shows ${row.turned})`" />
          <span v-if="commentOn(row)" class="comment">{{ commentOn(row) }}</span>
        </span>
        <MarkSign v-for="(mark, index) in isOpen(row) ? [] : marksOn(row.nodes)" :key="index" :mark />
      </button>
      <button
        v-for="node in isOpen(row) ? row.nodes : []"
        :key="node.ply"
        class="list-button single"
        :aria-current="node === current || undefined"
        tabindex="-1"
        @click="pick([node])"
      >
        <small>{{ node.ply }}</small>
        <CardText class="grow" :text="moveCaption(node)" />
        <MarkSign v-for="mark in marksOn([node])" :key="mark.kind" :mark />
      </button>
    </template>
  </div>
</template>

<style scoped>
.group {
  /* Otherwise the whole list is painted again at each move. */
  content-visibility: auto;
  contain-intrinsic-size: auto 2.5rem;
  padding-block: 0.1rem;
  border-bottom: 1px solid color-mix(in srgb, var(--rule), transparent 45%);
}

.variation {
  margin-left: calc(min(var(--depth), 4) * 0.9rem);
  border-left: 2px solid var(--edge);
}

h2 {
  margin: 0.5rem 0.35rem 0.15rem;
}

button:hover:not([aria-current]) {
  background: var(--wash);
}

small {
  flex: none;
  min-width: 3.9em;
  font-size: 0.8em;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.single {
  padding-left: 1.6rem;
}

.open {
  font-weight: 500;
}

.try,
.undo,
.turned {
  color: var(--quiet);
}

.turned {
  white-space: nowrap;
}

.tag {
  margin-right: 0.4em;
  padding-block: 0;
}

.comment {
  display: -webkit-box;
  overflow: hidden;
  color: var(--quiet);
  font-family: var(--serif);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

button[aria-current] {
  box-shadow: inset 3px 0 var(--accent);
}

.mark {
  flex: none;
}
</style>
