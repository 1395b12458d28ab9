<script setup lang="ts">
// The main reason for a mark, with the lessons on its idea and on the technique that its line uses.
import type { Why } from '../../../../analysis/types';
import CardText from '../../../ui/CardText.vue';
import LessonLink from './LessonLink.vue';

defineProps<{ why: Why }>();
</script>

<template>
  <p class="callout warning reason">
    <strong>{{ why.title }}. </strong><CardText :text="`${why.text} `" />
    <LessonLink :lesson="why.lesson" />
    <template v-if="why.technique && why.technique.lesson !== why.lesson">
      · <LessonLink :lesson="why.technique.lesson">Technique: {{ why.technique.name }}</LessonLink>
    </template>
  </p>
</template>
