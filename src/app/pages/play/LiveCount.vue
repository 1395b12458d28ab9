<script setup lang="ts">
import { computed } from 'vue';
import type { GameNode } from '../../../game/tree';
import { countOf } from '../../../method/count';
import { useSettings } from '../../storage/settings';
import { lastChange } from './live-count';

const { node, drags } = defineProps<{ node: GameNode; drags: readonly number[] }>();
const { settings } = useSettings();
const change = computed(() => lastChange(node, drags, settings.sight));
</script>

<template>
  <p class="live-count">
    <span class="total"><small>Count</small> {{ countOf(node.position) }}</span>
    <span v-if="change" class="change">Last move: {{ change }}</span>
  </p>
</template>

<style scoped>
/* It is as tall as its longest usual note, so that the cards do not shift from move to move. */
.live-count {
  display: flex;
  flex-basis: 100%;
  gap: 0.7rem;
  align-items: center;
  min-height: 2.3rem;
  margin: 0;
  padding: 0.1rem 0.6rem;
  border-radius: var(--radius);
  background: var(--wash);
  font-size: 0.78rem;
  line-height: 1.25;
}

.total {
  display: grid;
  font-size: 1rem;
  font-variant-numeric: tabular-nums;
  font-weight: 650;
  line-height: 1.05;
  text-align: center;
}

small {
  font-size: 0.68rem;
  font-weight: 500;
}
</style>
