<script setup lang="ts">
// A note on a move, with the way to its line.
import { computed } from 'vue';
import type { Note } from '../../../../analysis/types';
import CardText from '../../../ui/CardText.vue';
import { lineOfNote } from '../lines/engine-lines';
import type { Review } from '../review';
import { isCostlyTrap } from './move-marks';
import TrapSequel from './TrapSequel.vue';

const { review, note } = defineProps<{ review: Review; note: Note }>();

const tone = computed(() => {
  if (note.kind === 'good-find') return 'callout good';
  return isCostlyTrap(note) || note.kind === 'too-few-cards' ? 'callout warning' : 'quiet';
});
const line = computed(() => lineOfNote(review.line[note.from], note));
</script>

<template>
  <p :class="tone" :data-note="note.kind">
    <strong v-if="note.trap">Mixed-run trap. </strong>
    <CardText :text="`${note.text} `" />
    <TrapSequel :review :note />
    <button v-if="line" class="link" @click="review.walk(line)">{{ line.title }}</button>
  </p>
</template>
