<script setup lang="ts">
// The cards are drawn at once. The code that makes them an exercise loads while the visitor reads the task.
import { type Component, onMounted, shallowRef } from 'vue';
import { fromSetup } from '../../../rules/setup';
import { rulesOf } from '../../../rules/variant';
import CardTable from '../../board/CardTable.vue';
import { afterPaint } from '../../ui/after-paint';
import { COLUMNS, LABEL, TASK } from './first-position';

const position = fromSetup(rulesOf('spider'), { columns: COLUMNS, stock: [], collected: [] });
const exercise = shallowRef<Component>();

onMounted(async () => {
  await afterPaint();
  exercise.value = (await import('./FirstExercise.vue')).default;
});
</script>

<template>
  <figure>
    <component :is="exercise" v-if="exercise" />
    <template v-else>
      <p class="eyebrow">{{ LABEL }}</p>
      <p class="task">{{ TASK }}</p>
      <CardTable class="waiting" :position :label="TASK" inert />
    </template>
  </figure>
</template>

<style scoped>
figure {
  margin: 0;
  font-size: 0.95rem;
}

.eyebrow {
  margin: 0;
}

.task {
  margin: 0 0 0.45rem;
  font-weight: 600;
}

@media (max-width: 620px) {
  .waiting {
    margin-inline: calc(2px - var(--gutter));
  }
}
</style>
