<script setup lang="ts">
// Where a finished puzzle came from, and where to go from it.
import { THEMES } from '../../../lessons/puzzles/themes';
import CardText from '../../ui/CardText.vue';
import { copy, linkTo } from '../../ui/files';
import { reviewLink } from '../progress/digest';
import type { Origin } from './puzzle';

defineProps<{ id: string; origin: Origin; returns?: string }>();
</script>

<template>
  <div class="quiet facts">
    <template v-if="origin.kind === 'own'">
      <p><CardText :text="origin.mistake.why.text" /></p>
      <p>
        From
        <RouterLink :to="reviewLink(origin.mistake)"
          >{{ origin.mistake.game.title }}, move {{ origin.mistake.move }}</RouterLink
        >. <RouterLink :to="`/learn/${origin.mistake.why.lesson}`">Read the lesson</RouterLink>.
        <template v-if="returns">It comes back {{ returns }}.</template>
      </p>
    </template>
    <template v-else>
      <p v-if="origin.rollouts">
        {{ origin.rollouts }} In a rollout, a program plays on with the unseen cards shuffled.
      </p>
      <p>
        Lesson: <RouterLink :to="`/learn/${origin.entry.theme}`">{{ THEMES[origin.entry.theme].name }}</RouterLink>.
        Difficulty {{ origin.entry.difficulty }}, as measured by a program, not by people.
        <template v-if="returns">It comes back {{ returns }}.</template>
      </p>
      <p>
        <template v-if="origin.source">{{ origin.source }}. </template>
        <button class="link" @click="copy(linkTo(`/train/${id}`), 'Link')">Copy a link to this puzzle</button>
      </p>
    </template>
  </div>
</template>

<style scoped>
.facts {
  margin-top: 0.5rem;
  border-top: 1px solid var(--rule);
}
</style>
