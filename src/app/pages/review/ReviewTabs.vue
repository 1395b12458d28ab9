<script setup lang="ts">
import { computed } from 'vue';
import { capitalised } from '../../../base/english';
import SegmentSwitch from '../../ui/SegmentSwitch.vue';
import type { Review, Tab } from './review';

const { review, tabs, isRoomy } = defineProps<{ review: Review; tabs: readonly Tab[]; isRoomy: boolean }>();

// Where there is room, the note and the moves are one tab.
const options = computed(() =>
  tabs.filter((tab) => !isRoomy || tab !== 'note').map((value) => ({ value, label: capitalised(value) })),
);
const chosen = computed({
  get: () => (isRoomy && review.tab === 'note' ? 'moves' : review.tab),
  set: (tab) => review.open(tab),
});
</script>

<template>
  <SegmentSwitch v-model="chosen" class="tabs" label="View" :options />
</template>

<style scoped>
.tabs {
  overflow-x: auto;
  scrollbar-width: none;
}

.tabs :deep(button) {
  min-height: 1.9rem;
  padding: 0 0.25rem;
  font-size: clamp(0.78rem, 3.5vw, 0.9rem);
}

.sideways .tabs :deep(button) {
  padding: 0 0.1rem;
  font-size: 0.72rem;
}
</style>
