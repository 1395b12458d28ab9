<script setup lang="ts">
import { computed } from 'vue';
import type { Note } from '../../../../analysis/types';
import CardText from '../../../ui/CardText.vue';
import LessonLink from './LessonLink.vue';
import MoveLink from './MoveLink.vue';
import type { Review } from '../review';

/** `isDetail`: it stands under a main reason, and so is set more quietly. */
const { note, isDetail } = defineProps<{ review: Review; note: Note; isDetail?: boolean }>();

const classes = computed(() => {
  if (isDetail) return 'detail';
  if (note.kind === 'good-find') return 'callout good';
  return note.line.length > 0 ? 'callout warning' : 'callout';
});
</script>

<template>
  <p :class="classes">
    <strong v-if="note.trap">Mixed-run trap. </strong>
    <em v-else-if="note.line.length === 0 && review.showsTableBefore">After the move: </em>
    <CardText v-if="!note.inWhy" :text="`${note.text} `" />
    <template v-if="note.trap?.undoneAt">It was undone at <MoveLink :review :ply="note.trap.undoneAt" />. </template>
    <template v-else-if="note.trap">It was never undone. </template>
    <LessonLink :lesson="note.lesson" />
  </p>
</template>
