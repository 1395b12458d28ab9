<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import type { GameNode } from '../../../game/tree';
import { moveText } from '../../../rules/move';
import type { Cursor } from '../../game/cursor';
import type { Judging } from './analysis';
import { marksOf } from './marks';
import MarkSign from './MarkSign.vue';

const { cursor, judging } = defineProps<{ cursor: Cursor; judging: Judging }>();

/** A very long game shows only the pages around the cursor. */
const PAGE = 150;

function flatten(from: GameNode, depth: number, items: { node: GameNode; depth: number }[]): typeof items {
  for (let node = from; node.children.length > 0; node = node.children[0]) {
    items.push({ node: node.children[0], depth });
    for (const variation of node.children.slice(1)) {
      items.push({ node: variation, depth: depth + 1 });
      flatten(variation, depth + 1, items);
    }
  }
  return items;
}

const items = computed(() => flatten(cursor.game.root, 0, []));
const places = computed(() => new Map(items.value.map(({ node }, at) => [node, at])));
const current = computed(() => places.value.get(cursor.node) ?? -1);
const first = computed(() => Math.max(0, Math.floor(current.value / PAGE) - 1) * PAGE);
const rows = computed(() =>
  items.value.slice(first.value, first.value + 3 * PAGE).map(({ node, depth }, index) => {
    const marks = marksOf(judging.of(node));
    const text = node.action ? moveText(node.action).replace(/\/1$/, '') : '';
    return {
      node,
      depth,
      marks,
      text,
      at: first.value + index,
      look: `${depth} ${node.comments.length} ${marks.map(({ kind }) => kind).join()}`,
    };
  }),
);

const list = useTemplateRef('list');
function follow(): void {
  const button = list.value?.querySelector<HTMLElement>('[aria-current]');
  if (!list.value || !button) return;
  if (list.value.contains(document.activeElement)) button.focus({ preventScroll: true });
  const [top, room] = [button.offsetTop - list.value.scrollTop, list.value.clientHeight];
  if (top < 0 || top + button.offsetHeight > room) list.value.scrollTop = button.offsetTop - room / 2;
}
watch(current, follow, { flush: 'post' });
useResizeObserver(list, follow);
</script>

<template>
  <div ref="list" class="moves" role="group" aria-label="Moves">
    <button
      v-for="{ node, depth, marks, text, at, look } in rows"
      :key="at"
      v-memo="[node, look, at === current, at === Math.max(0, current)]"
      :class="{ variation: depth > 0, nested: depth > 1, deal: node.action?.kind === 'deal' }"
      :aria-current="at === current || undefined"
      :tabindex="at === Math.max(0, current) ? 0 : -1"
      @click="cursor.goTo(node)"
    >
      <small>{{ node.ply }}</small> {{ text }}<template v-if="node.comments.length > 0">*</template>
      <MarkSign v-for="mark in marks" :key="mark.kind" :mark />
    </button>
    <p v-if="rows.length === 0" class="quiet">No moves yet. Play on the board.</p>
  </div>
</template>

<style scoped>
.moves {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  gap: 1px;
  align-content: start;
  overflow-y: auto;
  contain: strict;
}

button {
  gap: 0.25em;
  min-height: 1.75rem;
  padding: 0 0.35rem;
  border-color: transparent;
  border-radius: 5px;
  background: none;
  font-variant-numeric: tabular-nums;
  outline-offset: -2px;
}

small {
  color: var(--quiet);
  font-size: 0.68rem;
  font-weight: 400;
}

.deal {
  font-weight: 700;
}

.variation {
  border-bottom-color: var(--edge);
  border-radius: 0;
  background: var(--wash);
  font-style: italic;
}

.nested {
  border-bottom-style: dashed;
}

[aria-current] {
  color: var(--on-accent);
  background: var(--accent);
}

[aria-current] small {
  color: inherit;
}
</style>
