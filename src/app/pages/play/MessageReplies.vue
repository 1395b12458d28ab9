<script setup lang="ts">
import type { Message } from './messages';

defineProps<{ message: Message }>();
</script>

<template>
  <small v-if="message.undoes">{{ message.undoes }}</small>
  <template v-for="(reply, at) in message.replies" :key="reply.label">
    <RouterLink v-if="'to' in reply" class="button reply" :class="{ primary: at === 0 }" :to="reply.to">
      {{ reply.label }}
    </RouterLink>
    <button v-else class="reply" :class="{ primary: at === 0 }" @click="reply.run">{{ reply.label }}</button>
  </template>
</template>

<style scoped>
small {
  flex-basis: 100%;
  margin-block: -0.15rem;
  font-size: 0.84em;
}

.reply {
  flex: 1 1 auto;
  padding-inline: 0.4rem;
  font-size: 0.9em;
}
</style>
