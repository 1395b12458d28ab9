<script setup lang="ts">
// What one rule says of the last move tried, its best plan in steps, and the moves that it allows.
import { computed } from 'vue';
import type { Hint } from '../../../api/replies';
import { capitalised, counted } from '../../../base/english';
import { readLine } from '../../../formats/read-line';
import { legalShifts } from '../../../rules/legal';
import { type Move, moveText } from '../../../rules/move';
import { LIFTS } from '../../../rules/variant';
import { moveLabel } from '../../../wording/speech';
import { stepsOf } from '../../../wording/steps';
import CardText from '../../ui/CardText.vue';
import StepList from '../../ui/StepList.vue';
import { engineFault } from '../../workers/engine-workers';
import type { Lab } from './three-boards';

const { lab, at, hint = undefined } = defineProps<{ lab: Lab; at: number; hint?: Hint }>();
const emit = defineEmits<{ play: [line: readonly Move[]]; move: [move: Move] }>();

const position = computed(() => lab.cursors[at].node.position);
const note = computed(() => lab.notes.value[at] ?? {});
const legal = computed(() => legalShifts(position.value));
</script>

<template>
  <section :aria-label="LIFTS[at].name">
    <div role="status">
      <div v-if="note.why" class="callout warning">
        <CardText :text="note.why" />
        <template v-if="note.longWay">
          <StepList :steps="stepsOf(position, note.longWay)" />
          <button @click="emit('play', note.longWay)">Play them</button>
        </template>
      </div>
      <p v-else-if="note.move" class="callout">
        <CardText :text="`This rule allows ${moveLabel(position, note.move)}.`" />
      </p>
    </div>
    <p v-if="engineFault" class="quiet">{{ engineFault }}</p>
    <div v-else-if="hint && hint.plan.length > 0" class="plan">
      <div class="row">
        <h2 class="grow">The engine’s plan</h2>
        <button class="link" @click="emit('play', readLine(position, hint.plan))">Play it</button>
      </div>
      <StepList :steps="hint.steps" :label="`${LIFTS[at].name}’s best plan`" />
    </div>
    <details v-if="legal.length > 0">
      <summary>{{ counted(legal.length, 'legal move') }}</summary>
      <div class="row">
        <button v-for="move in legal" :key="moveText(move)" @click="emit('move', move)">
          <CardText :text="capitalised(moveLabel(position, move))" />
        </button>
      </div>
    </details>
  </section>
</template>

<style scoped>
section {
  font-size: 0.9rem;
}

h2 {
  font: 600 0.9rem/1.5 var(--sans);
}

summary {
  padding: 0.35rem 0;
  color: var(--quiet);
  cursor: pointer;
}
</style>
