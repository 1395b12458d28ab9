<script setup lang="ts">
// Leads to one rule on the checklist of the game's own variant.
import { type RuleId, RULES } from '../../../../method/method';
import type { Review } from '../review';

const { review } = defineProps<{ review: Review; rule: RuleId }>();
const { variant } = review.line[0].position.rules;
</script>

<template>
  <RouterLink class="lesson-link" :to="`/learn/checklist?game=${variant}&rule=${rule}`"
    >Rule: {{ RULES[rule].name }}</RouterLink
  >
</template>
