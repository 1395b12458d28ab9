<script setup lang="ts">
// What a review opens on: the verdict, the moments that cost most, and the one habit. The graph and totals come after.
import { computed } from 'vue';
import CardText from '../../../ui/CardText.vue';
import ChanceGraph from '../graph/ChanceGraph.vue';
import { creditsOf } from '../notes/captions';
import CommentText from '../notes/CommentText.vue';
import RuleLink from '../notes/RuleLink.vue';
import type { Review } from '../review';
import GameTotals from './GameTotals.vue';
import MomentCard, { type Retries } from './MomentCard.vue';
import TablePicture from './TablePicture.vue';

const { review, retries = undefined } = defineProps<{ review: Review; retries?: Retries }>();
const { game } = review.cursor;

const MOMENTS = ['The moment', 'The two moments', 'The three moments'];

/** The verdict of half a game would be a false one. */
const report = computed(() => (review.isJudged ? review.analysis?.report : undefined));
const moments = computed(() => review.analysis?.report.moments ?? []);
</script>

<template>
  <div class="summary">
    <slot name="status" />
    <p class="verdict" role="status">{{ report?.story }}</p>
    <slot name="verdict" />

    <section v-if="moments.length > 0">
      <h2 class="eyebrow">{{ MOMENTS[moments.length - 1] }} that cost most win chance{{ report ? '' : ' so far' }}</h2>
      <ol class="plain moments">
        <MomentCard v-for="moment in moments" :key="moment.move" :review :moment :retries />
      </ol>
    </section>
    <div v-else class="moments">
      <TablePicture :position="game.root.position" label="The start" @click="review.visit(game.root)" />
      <CommentText class="introduction" :comments="game.root.comments" />
    </div>

    <section v-if="report?.focus" class="callout habit">
      <h2 class="eyebrow">The one habit to work on</h2>
      <p><CardText :text="`${report.focus.text} `" /><RuleLink :review :rule="report.focus.rule" /></p>
    </section>

    <p class="row">
      <button :class="{ primary: moments.length === 0 }" @click="review.visit(game.root)">Go through the game</button>
      <slot name="practice" />
    </p>

    <ChanceGraph :review />
    <GameTotals v-if="report" :review :report />
    <slot />
    <p class="quiet">{{ creditsOf(game) }}</p>
  </div>
</template>

<style scoped>
.summary {
  padding-bottom: 2rem;
}

.verdict {
  margin: 0.7rem 0;
  font: 600 clamp(1.25rem, 2.4vw, 1.75rem) / 1.25 var(--serif);
  text-wrap: pretty;
}

.moments {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(max(18rem, 30%), 100%), 1fr));
  gap: 1rem;
}

.introduction {
  max-width: 44rem;
}

@media (min-width: 1000px) {
  .introduction {
    grid-column: span 2;
  }
}

.habit {
  margin-top: 1rem;
}

.habit p {
  margin: 0;
  font: 1.1rem/1.4 var(--serif);
}
</style>
