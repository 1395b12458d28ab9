<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '../../../base/english';
import { THEMES } from '../../../lessons/puzzles/themes';
import CardText from '../../ui/CardText.vue';
import { isPuzzle, reviewLink } from '../../training/digest';
import { costText, type PlayerHabit } from '../../training/player-habits';

const { habit } = defineProps<{ habit: PlayerHabit }>();

const EXAMPLES = 2;
const toRetry = computed(() => habit.examples.filter(isPuzzle).length);
</script>

<template>
  <li class="panel-box habit">
    <h3>{{ habit.title }}</h3>
    <p class="quiet">{{ costText(habit) }}</p>
    <p>{{ habit.advice }}</p>
    <ul class="plain examples">
      <li v-for="example in habit.examples.slice(0, EXAMPLES)" :key="reviewLink(example)">
        <RouterLink :to="reviewLink(example)">{{ example.game.title }}, move {{ example.move }}</RouterLink>
        <CardText :text="example.why.text" />
      </li>
    </ul>
    <div class="row">
      <RouterLink class="button" :to="`/learn/${habit.lesson}`">Read the lesson</RouterLink>
      <RouterLink class="button" :to="`/train?theme=${habit.theme}`"
        >Puzzles: {{ THEMES[habit.theme].name }}</RouterLink
      >
      <RouterLink v-if="toRetry > 0" class="button" :to="{ path: '/train', query: { theme: 'own', idea: habit.idea } }">
        Retry your {{ counted(toRetry, 'mistake') }}
      </RouterLink>
    </div>
  </li>
</template>

<style scoped>
h3,
.quiet {
  margin: 0;
}

.examples li {
  display: grid;
  justify-items: start;
  margin: 0.75rem 0;
  padding-left: 0.75rem;
  border-left: 2px solid var(--rule);
  font-size: 0.95rem;
}
</style>
