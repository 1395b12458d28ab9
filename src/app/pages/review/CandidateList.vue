<script setup lang="ts">
import type { Hint } from '../../../api/replies';
import { capitalised, percent } from '../../../base/english';
import { lineLabel } from '../../board/marks';

defineProps<{ hint?: Hint; most?: number }>();
const emit = defineEmits<{ play: [plan: string[]] }>();
</script>

<template>
  <div class="candidates">
    <p v-if="!hint" class="quiet">The engine is thinking…</p>
    <p v-else-if="hint.candidates.length === 0" class="quiet">No plan: {{ hint.reason }}.</p>
    <button
      v-for="{ plan, reason, winChance } in hint?.candidates.slice(0, most)"
      :key="plan.join()"
      title="Play this plan"
      @click="emit('play', plan)"
    >
      <b v-if="winChance !== null">{{ percent(winChance) }}</b>
      <span class="grow"
        >{{ capitalised(reason) }}<small>{{ lineLabel(plan) }}</small></span
      >
    </button>
  </div>
</template>

<style scoped>
.candidates {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  align-content: start;
}

button {
  gap: 0.6rem;
  padding: 0.2rem 0.6rem;
  font-size: 0.85rem;
  font-weight: 400;
  line-height: 1.3;
  text-align: left;
}

b {
  flex: none;
  width: 2.5rem;
  font-size: 0.95rem;
}

small {
  display: block;
  overflow: hidden;
  color: var(--quiet);
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
