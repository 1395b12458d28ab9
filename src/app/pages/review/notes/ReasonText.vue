<script setup lang="ts">
// The main reason for a mark, with its link.
import type { Why } from '../../../../analysis/types';
import CardText from '../../../ui/CardText.vue';
import LessonLink from './LessonLink.vue';

defineProps<{ why: Why }>();
</script>

<template>
  <p class="callout warning reason">
    <strong>{{ why.title }}. </strong><CardText :text="`${why.text} `" />
    <LessonLink :lesson="why.lesson" />
  </p>
</template>
