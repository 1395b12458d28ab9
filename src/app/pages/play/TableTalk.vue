<script setup lang="ts">
import CardText from '../../ui/CardText.vue';
import StepList from '../../ui/StepList.vue';
import type { Talk } from './talk';

defineProps<{ talk: Talk }>();
</script>

<template>
  <div class="talk" :class="talk.tone">
    <p>
      <strong>{{ talk.title }}.</strong>{{ ' ' }}<CardText :text="talk.text" />
    </p>
    <StepList v-if="talk.plan" :steps="talk.plan.steps" :current="talk.plan.current" />
    <p v-if="talk.aside || talk.lesson" class="aside">
      {{ talk.aside }}
      <RouterLink v-if="talk.lesson" :to="`/learn/${talk.lesson}`">Read the lesson</RouterLink>
    </p>
  </div>
</template>

<style scoped>
.talk {
  display: grid;
  gap: 0.3rem;
  padding: 0.45rem 0.65rem;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--panel);
  font-size: 0.94em;
  line-height: 1.38;
}

.good {
  border-color: var(--good);
  background: var(--good-wash);
}

.warning {
  border-color: var(--warn);
  background: var(--warn-wash);
}

p {
  margin: 0;
}

strong {
  font-weight: 650;
}

.aside {
  color: var(--quiet);
  font-size: 0.92em;
}

.step-list {
  margin-inline: -0.35rem;
}
</style>
