<script setup lang="ts">
// The game's title, the tools beside it, and the tabs.
import { computed } from 'vue';
import { titleOf } from '../../../game/title';
import SegmentSwitch from '../../ui/SegmentSwitch.vue';
import type { Review, Tab } from './review';

const { review, isRoomy, hasHindsight } = defineProps<{ review: Review; isRoomy: boolean; hasHindsight: boolean }>();

const title = titleOf(review.cursor.game);

const options = computed(() => {
  const tabs: { value: Tab; label: string; isThere: boolean }[] = [
    { value: 'report', label: 'Summary', isThere: review.hasSummary },
    // Where there is room, the note and the move list are one tab.
    { value: 'note', label: isRoomy ? 'Moves' : 'Board', isThere: true },
    { value: 'moves', label: 'Moves', isThere: !isRoomy },
    { value: 'hindsight', label: 'Hindsight', isThere: hasHindsight },
  ];
  return tabs.filter(({ isThere }) => isThere);
});
const chosen = computed({
  get(): Tab {
    if (review.showsSummary) return 'report';
    return isRoomy && review.tab === 'moves' ? 'note' : review.tab;
  },
  set: (tab) => review.open(tab),
});
</script>

<template>
  <div class="head" :class="{ roomy: isRoomy }">
    <div class="title-row">
      <h1 :title>{{ title }}</h1>
      <slot />
    </div>
    <SegmentSwitch v-if="options.length > 1" v-model="chosen" class="tabs" label="View" :options />
  </div>
</template>

<style scoped>
.head {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15rem 1.25rem;
  align-items: center;
}

.roomy {
  grid-template-columns: minmax(0, 1fr) clamp(19rem, 30%, 26rem);
}

.title-row {
  display: flex;
  gap: 0.8rem;
  align-items: center;
  font-size: 0.88rem;
  white-space: nowrap;
}

h1 {
  flex: 1;
  min-width: 0;
  margin: 0;
  overflow: hidden;
  font-size: 1.05rem;
  line-height: 1.6;
  text-overflow: ellipsis;
}

.roomy h1 {
  font-size: 1.25rem;
}

.tabs :deep(button) {
  min-height: 1.9rem;
  padding: 0 0.25rem;
}

.sideways .tabs :deep(button) {
  padding: 0 0.1rem;
  font-size: 0.75rem;
}
</style>
