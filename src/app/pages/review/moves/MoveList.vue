<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import { keepInView } from '../../../ui/keep-in-view';
import type { Review } from '../review';
import { groupsOf } from './move-list';
import MoveGroupRows from './MoveGroupRows.vue';

const { review } = defineProps<{ review: Review }>();
const { cursor } = review;

/** A very long game shows only three pages of groups, around the cursor. */
const PAGE = 100;

const groups = computed(() => groupsOf(cursor.game.root));
const places = computed(() => new Map(groups.value.flatMap(({ nodes }, index) => nodes.map((node) => [node, index]))));
const current = computed(() => places.value.get(cursor.node) ?? -1);
const first = computed(() => Math.max(0, Math.floor(current.value / PAGE) - 1) * PAGE);
const shown = computed(() => groups.value.slice(first.value, first.value + 3 * PAGE));

const list = useTemplateRef('list');
let hadFocus = false;

/** Says whether it had to scroll. */
function bringIntoView(): boolean {
  const box = list.value;
  const button = box?.querySelector<HTMLElement>('[aria-current]');
  if (!box || !button) {
    box?.scrollTo(0, 0);
    return false;
  }
  if (hadFocus) button.focus({ preventScroll: true });
  return keepInView(button, box);
}

/** Groups take their true heights only once they are in view, so a scroll needs a second look. */
function follow(): void {
  requestAnimationFrame(() => {
    if (bringIntoView()) requestAnimationFrame(bringIntoView);
  });
}

watch(
  // The marks make some rows taller.
  [() => cursor.node, () => review.isJudged],
  () => {
    // The focused button may be redrawn, so this is noted first.
    hadFocus = list.value?.contains(document.activeElement) ?? false;
    follow();
  },
);
useResizeObserver(list, () => {
  hadFocus = false;
  follow();
});
</script>

<template>
  <div ref="list" class="moves" role="group" aria-label="Moves" tabindex="0">
    <MoveGroupRows
      v-for="(group, index) in shown"
      :key="first + index"
      :review
      :group
      :current="first + index === current ? cursor.node : undefined"
    />
    <p v-if="shown.length === 0" class="quiet">No moves yet. Play on the board.</p>
  </div>
</template>

<style scoped>
.moves {
  position: relative;
  overflow: hidden auto;
  contain: strict;
  font-size: 0.86rem;
  line-height: 1.3;
  outline-offset: -2px;
  scrollbar-width: thin;
}
</style>
