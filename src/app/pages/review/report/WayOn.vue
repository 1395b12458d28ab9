<script setup lang="ts">
// A player who sees no way on makes no move that could be marked, and many games that could be won end so.
import { computed, ref } from 'vue';
import { readSteps } from '../../../../practice/steps';
import { useSettings } from '../../../storage/settings';
import { askStepHint, complain } from '../../../workers/live';
import type { Review } from '../review';

const { review } = defineProps<{ review: Review }>();
const { settings } = useSettings();

const isGivenUp = computed(() => review.isJudged && review.analysis?.report.outcome?.startsWith('left'));
const isAsking = ref(false);

async function show(): Promise<void> {
  const from = review.line[review.line.length - 1];
  isAsking.value = true;
  const hint = await askStepHint(review.cursor.game, from, settings.sight).catch(complain);
  isAsking.value = false;
  if (!hint || !review.showsSummary) return;
  review.visit(from);
  review.showTable('after');
  if (hint.steps.length === 0) return;
  const reason = hint.source === 'engine' ? 'This line is hard to see.' : 'This line was within your sight.';
  review.walk({ title: 'A way on', from, steps: readSteps(from.position, hint.steps), reason });
}
</script>

<template>
  <p v-if="isGivenUp"><button :disabled="isAsking" @click="show">Show a way on</button></p>
</template>
