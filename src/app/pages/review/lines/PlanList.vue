<script setup lang="ts">
import { computed } from 'vue';
import type { PlanReply } from '../../../../api/replies';
import { capitalised, counted, percent } from '../../../../base/english';
import { readSteps } from '../../../../practice/steps';
import CardText from '../../../ui/CardText.vue';
import { engineFault } from '../../../workers/engine-workers';
import type { Plans } from './plans';
import type { Review } from '../review';

const { review, plans } = defineProps<{ review: Review; plans: Plans }>();
const { isOpen, hint } = plans;

const MOST_PLANS = 3;

const shown = computed(() => hint.value?.candidates.slice(0, MOST_PLANS) ?? []);
/** Chances that all read alike, as "<1%" does in a lost game, tell the plans no further apart. */
const showsChances = computed(() => new Set(shown.value.map(({ winChance }) => percent(winChance ?? 0))).size > 1);

function walk({ steps, reason, winChance }: PlanReply): void {
  const from = review.cursor.node;
  review.walk({
    title: 'The engine’s plan',
    from,
    steps: readSteps(from.position, steps),
    winChance,
    reason: `It ${reason}.`,
  });
}
</script>

<template>
  <div v-if="!review.showsTableBefore" class="candidates">
    <button class="link toggle" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      {{ isOpen ? 'Hide the engine’s plans' : 'Show the engine’s plans' }}
    </button>
    <template v-if="isOpen">
      <p v-if="!hint" class="quiet">{{ engineFault ?? 'The engine is thinking…' }}</p>
      <p v-else-if="hint.candidates.length === 0" class="quiet">No plan: {{ hint.reason }}.</p>
      <button v-for="plan in shown" :key="plan.plan.join()" class="plan" @click="walk(plan)">
        <b v-if="showsChances">{{ percent(plan.winChance ?? 0) }}</b>
        <span class="grow">
          <CardText :text="capitalised(plan.reason)" />
          <small>{{ counted(plan.steps.length, 'step') }}. <CardText :text="plan.steps[0].text" /></small>
        </span>
      </button>
    </template>
  </div>
</template>

<style scoped>
.candidates {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  margin: 0.4rem 0;
}

.toggle {
  justify-self: start;
  font-size: 0.93em;
}

p {
  margin: 0;
}

.plan {
  gap: 0.6rem;
  padding: 0.2rem 0.6rem;
  font-size: 0.85rem;
  font-weight: 400;
  line-height: 1.3;
  text-align: left;
}

.plan > b {
  flex: none;
  width: 2.5rem;
  font-size: 0.95rem;
}

small {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
