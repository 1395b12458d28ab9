<script setup lang="ts">
import CardText from '../../ui/CardText.vue';
import StepList from '../../ui/StepList.vue';
import type { Message } from './messages';

defineProps<{ message: Message }>();
</script>

<template>
  <div class="message" :class="message.tone">
    <p>
      <strong>{{ message.title }}.</strong>{{ ' ' }}<CardText :text="message.text" />{{ ' ' }}
      <RouterLink v-if="message.link" :to="message.link.to">{{ message.link.label }}</RouterLink>
    </p>
    <StepList v-if="message.plan" :steps="message.plan.steps" :current="message.plan.current" />
    <p v-if="message.footnote" class="footnote">
      {{ message.footnote }}
    </p>
  </div>
</template>

<style scoped>
.message {
  display: grid;
  gap: 0.3rem;
  padding: 0.45rem 0.65rem;
  border: 1px solid var(--tone, var(--rule));
  border-radius: var(--radius);
  background: var(--tone-wash, var(--panel));
  font-size: 0.94em;
  line-height: 1.38;
}

p {
  margin: 0;
}

strong {
  font-weight: 650;
}

.footnote {
  color: var(--quiet);
  font-size: 0.92em;
}

.step-list {
  margin-inline: -0.35rem;
}
</style>
