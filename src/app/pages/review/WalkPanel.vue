<script setup lang="ts">
// A line that is being walked: its steps and its reason. A small screen shows only the step in hand.
import { computed } from 'vue';
import { percent } from '../../../base/english';
import CardText from '../../ui/CardText.vue';
import StepList from '../../ui/StepList.vue';
import type { Aside, Review } from './review';

const { review, aside } = defineProps<{ review: Review; aside: Extract<Aside, { kind: 'walk' }>; isRoomy: boolean }>();

const sideLine = computed(() => aside.walk.sideLine);
const step = computed(() => sideLine.value.steps.at(aside.walk.current));
const isAnotherLine = computed(() => sideLine.value.steps !== aside.about?.why.steps);
</script>

<template>
  <section class="walk" aria-label="The line">
    <h2>
      {{ sideLine.title }}
      <small v-if="typeof sideLine.winChance === 'number'">win chance {{ percent(sideLine.winChance) }}</small>
    </h2>
    <p v-if="!isRoomy" class="callout now" role="status">
      <template v-if="step">
        <b>Step {{ aside.walk.current + 1 }} of {{ sideLine.steps.length }}. </b><CardText :text="step.text" />.
      </template>
      <template v-else>That is the whole line.</template>
    </p>
    <p v-if="sideLine.reason" class="reason"><CardText :text="sideLine.reason" /></p>
    <!-- The list keeps its current step in view within the nearest stage-note. -->
    <div v-if="isRoomy" class="stage-note steps">
      <StepList :steps="sideLine.steps" :current="aside.walk.current" @pick="aside.walk.goToStep($event)" />
      <p class="unseen" role="status">{{ step?.text ?? 'That is the whole line.' }}</p>
    </div>
    <p class="row links">
      <template v-if="aside.about">
        <button v-if="isAnotherLine" class="link" @click="review.walkReason(aside.about)">The line to learn</button>
        <template v-else>
          <button class="link" @click="review.compare(aside.about)">Compare</button>
          <button v-if="aside.about.why.short" class="link" @click="review.walkReason(aside.about, 'short')">
            Shorter line
          </button>
          <button v-if="aside.about.why.best" class="link" @click="review.walkReason(aside.about, 'best')">
            The engine’s best
          </button>
        </template>
      </template>
      <slot />
    </p>
  </section>
</template>

<style scoped>
.walk {
  display: flex;
  flex-direction: column;
  font-size: 0.93em;
  line-height: 1.4;
}

/* A long list of steps scrolls by itself, under the reason. */
.walk:has(.steps) {
  max-height: 100%;
}

.steps {
  position: relative;
  min-height: 6rem;
  overflow-y: auto;
}

h2 {
  margin: 0;
  font: 600 1.08em/1.4 var(--sans);
}

small {
  margin-left: 0.3em;
  color: var(--quiet);
  font-weight: 400;
}

p {
  margin: 0.3rem 0;
}

.now {
  padding-block: 0.3rem;
}

.links {
  gap: 0 1rem;
}
</style>
