<script setup lang="ts">
// A mark's one sentence, and its one link.
import type { Why } from '../../../../analysis/types';
import CardText from '../../../ui/CardText.vue';
import type { Review } from '../review';
import RuleLink from './RuleLink.vue';

defineProps<{ review: Review; why: Why }>();
</script>

<template>
  <p class="callout warning reason"><CardText :text="`${why.text} `" /><RuleLink :review :rule="why.rule" /></p>
</template>
