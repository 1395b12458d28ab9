<script setup lang="ts">
import { counted } from '../../../base/english';
import { IDEA_WORDS } from '../../../wording/ideas';
import { reviewLink } from '../../training/digest';
import type { Habit } from './habit';

defineProps<{ habit: Habit }>();
</script>

<template>
  <section class="panel-box habit">
    <h2 class="eyebrow">Work on this</h2>
    <p class="advice">{{ IDEA_WORDS[habit.idea].habit }}</p>
    <p class="row">
      <RouterLink class="button primary" :to="`/train?idea=${habit.idea}`">Train it</RouterLink>
      <RouterLink :to="reviewLink(habit.examples[0])" title="See the costliest">
        {{ counted(habit.examples.length, 'mark') }} in {{ counted(habit.games, 'game') }}: see one
      </RouterLink>
    </p>
  </section>
</template>

<style scoped>
h2,
p {
  margin: 0;
}

.advice {
  margin: 0.15rem 0 0.5rem;
  font: 600 1.05rem/1.3 var(--serif);
}

.row {
  column-gap: 0.9rem;
  font-size: 0.9rem;
}
</style>
