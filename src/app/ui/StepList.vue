<script setup lang="ts">
// The steps of a line, with those that are done ticked and the current one picked out.
import { useTemplateRef, watch } from 'vue';
import { counted } from '../../base/english';
import CardText from './CardText.vue';
import { keepInView } from './keep-in-view';
import './list-button.css';

const {
  current = -1,
  label = 'Steps',
  onPick = undefined,
} = defineProps<{
  steps: readonly { readonly text: string; readonly moves?: readonly unknown[] }[];
  /** The step to be made next, from 0. Past the last, all are done. */
  current?: number;
  label?: string;
  /** With a listener, each step is a button. */
  onPick?: (index: number) => unknown;
}>();

const list = useTemplateRef('list');

function showCurrent(): void {
  const step = list.value?.querySelector('[aria-current]');
  const box = step?.closest('.stage-note');
  if (step && box) keepInView(step, box);
}
watch(() => current, showCurrent, { flush: 'post' });
</script>

<template>
  <ol ref="list" class="plain step-list" :aria-label="label">
    <li v-for="({ text, moves }, index) in steps" :key="index" :aria-current="index === current ? 'step' : undefined">
      <component :is="onPick ? 'button' : 'div'" class="list-button step" @click="onPick?.(index)">
        <span class="number" :class="{ done: index < current }" aria-hidden="true">{{ index + 1 }}</span>
        <span v-if="index < current" class="unseen">Done:</span>
        <span class="grow">
          <CardText :text />{{ ' ' }}
          <small v-if="moves && moves.length > 1">({{ counted(moves.length, 'move') }})</small>
        </span>
      </component>
    </li>
  </ol>
</template>

<style scoped>
li {
  position: relative;
  line-height: 1.35;
}

.number {
  position: relative;
  flex: none;
  width: 1.7em;
  border: 1px solid var(--edge);
  border-radius: 50%;
  color: var(--quiet);
  font-size: 0.8em;
  font-weight: 600;
  line-height: calc(1.7em - 2px);
  text-align: center;
}

[aria-current] .number {
  border-color: var(--accent);
  color: var(--on-accent);
  background: var(--accent);
}

.done {
  border-color: var(--accent);
  -webkit-text-fill-color: transparent;
}

.done::after {
  position: absolute;
  inset: 20% 35% 30%;
  border: solid var(--accent);
  border-width: 0 2px 2px 0;
  rotate: 45deg;
  content: '';
}

small {
  white-space: nowrap;
}
</style>
