<script setup lang="ts">
// A line that is being walked: its steps and its reason. A small screen shows only the step in hand.
import { computed } from 'vue';
import { percent } from '../../../../base/english';
import CardText from '../../../ui/CardText.vue';
import StepList from '../../../ui/StepList.vue';
import type { Overlay, Review } from '../review';

const { review, overlay } = defineProps<{
  review: Review;
  overlay: Extract<Overlay, { kind: 'walk' }>;
  isRoomy: boolean;
}>();

const step = computed(() => overlay.line.steps[overlay.walk.current]);
</script>

<template>
  <section class="panel walk" aria-label="The line">
    <h2 class="panel-title">
      {{ overlay.line.title }}
      <small v-if="typeof overlay.line.winChance === 'number'">win chance {{ percent(overlay.line.winChance) }}</small>
    </h2>
    <p v-if="!isRoomy" class="callout now" role="status">
      <template v-if="step">
        <b>Step {{ overlay.walk.current + 1 }} of {{ overlay.line.steps.length }}. </b><CardText :text="step.text" />.
      </template>
      <template v-else>That is the whole line.</template>
    </p>
    <p v-if="overlay.line.reason" class="reason"><CardText :text="overlay.line.reason" /></p>
    <!-- The list keeps its current step in view within the nearest stage-note. -->
    <div v-if="isRoomy" class="stage-note steps">
      <StepList :steps="overlay.line.steps" :current="overlay.walk.current" @pick="overlay.walk.goTo($event)" />
      <p class="unseen" role="status">{{ step?.text ?? 'That is the whole line.' }}</p>
    </div>
    <p class="row links">
      <button v-if="overlay.about" class="link" @click="review.compare(overlay.about)">Compare</button>
      <slot />
    </p>
  </section>
</template>

<style scoped>
/* A long list of steps scrolls by itself, under the reason. */
.walk:has(.steps) {
  display: flex;
  flex-direction: column;
  max-height: 100%;
}

.steps {
  min-height: 6rem;
  overflow-y: auto;
}

.now {
  padding-block: 0.3rem;
}
</style>
