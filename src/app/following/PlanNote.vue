<script setup lang="ts">
import { capitalised, percent } from '../../base/english';
import CardText from '../ui/CardText.vue';
import StepList from '../ui/StepList.vue';
import { engineFault } from '../workers/engine-workers';
import type { PlanInView } from './followed-plan';

defineProps<{ view?: PlanInView; nextMove?: string }>();
const emit = defineEmits<{ other: []; hide: [] }>();
</script>

<template>
  <div class="plan" aria-live="polite">
    <p v-if="!view" class="quiet">{{ engineFault || 'Looking for a plan…' }}</p>
    <p v-else-if="!nextMove">
      No plan: {{ view.plan.reason }}. If your table has a move, a card here may be wrong. If not, undo and try another
      way: the cards that you have seen are remembered.
    </p>
    <template v-else>
      <p class="next"><CardText :text="capitalised(nextMove)" /></p>
      <p class="quiet facts">
        <span v-if="view.plan.winChance !== null">Win chance {{ percent(view.plan.winChance) }}</span>
        <button v-if="view.choices > 1" class="link" @click="emit('other')">
          {{ view.rank === 0 ? 'Another plan' : `Plan ${view.rank + 1} of ${view.choices}: see the next` }}
        </button>
        <button class="link" @click="emit('hide')">Hide the plan</button>
      </p>
      <StepList :steps="view.walk.steps" :current="view.walk.current" label="The plan" />
    </template>
  </div>
</template>

<style scoped>
p {
  margin: 0;
}

.next {
  font-size: 1.08em;
  font-weight: 600;
  text-wrap: balance;
}

.facts {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.8em;
  align-items: baseline;
  font-size: 0.9em;
}
</style>
