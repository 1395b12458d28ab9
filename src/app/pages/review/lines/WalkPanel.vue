<script setup lang="ts">
// A line that is being walked: its steps and its reason. A small screen shows only the step in hand.
import { computed } from 'vue';
import { percent } from '../../../../base/english';
import CardText from '../../../ui/CardText.vue';
import StepList from '../../../ui/StepList.vue';
import type { WalkedLine } from '../review';

const { walked } = defineProps<{ walked: WalkedLine; isRoomy: boolean }>();

const step = computed(() => walked.line.steps[walked.walk.current]);
</script>

<template>
  <section class="panel walk" aria-label="The line">
    <h2 class="panel-title">
      {{ walked.line.title }}
      <small v-if="typeof walked.line.winChance === 'number'">win chance {{ percent(walked.line.winChance) }}</small>
      <small v-else>from move {{ walked.line.from.ply + 1 }}</small>
    </h2>
    <p v-if="!isRoomy" class="callout now" role="status">
      <template v-if="step">
        <b>Step {{ walked.walk.current + 1 }} of {{ walked.line.steps.length }}. </b><CardText :text="step.text" />.
      </template>
      <template v-else>That is the whole line.</template>
    </p>
    <p v-if="walked.line.reason" class="reason"><CardText :text="walked.line.reason" /></p>
    <!-- The list keeps its current step in view within the nearest stage-note. -->
    <div v-if="isRoomy" class="stage-note steps">
      <StepList :steps="walked.line.steps" :current="walked.walk.current" @pick="walked.walk.goTo($event)" />
      <p class="unseen" role="status">{{ step?.text ?? 'That is the whole line.' }}</p>
    </div>
    <p><slot /></p>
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
