<script setup lang="ts">
import type { Message } from './messages';

defineProps<{ message: Message }>();
</script>

<template>
  <template v-for="(reply, at) in message.replies" :key="reply.label">
    <RouterLink v-if="'to' in reply" class="button reply" :class="{ primary: at === 0 }" :to="reply.to">
      {{ reply.label }}
    </RouterLink>
    <button v-else class="reply" :class="{ primary: at === 0 }" @click="reply.run">{{ reply.label }}</button>
  </template>
</template>

<style scoped>
.reply {
  flex: 1 1 auto;
  padding-inline: 0.4rem;
  font-size: 0.9em;
}
</style>
