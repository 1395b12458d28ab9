<script setup lang="ts">
import IconButton from './IconButton.vue';
import { type Notice, useNotices } from './notices';

const notices = useNotices();

function act(notice: Notice): void {
  notices.dismiss(notice);
  notice.action?.run();
}
</script>

<template>
  <aside class="notices" aria-label="Notices" aria-live="polite">
    <div v-for="notice in notices.list" :key="notice.text" class="notice">
      <span class="grow">{{ notice.text }}</span>
      <button v-if="notice.action" class="primary" @click="act(notice)">{{ notice.action.label }}</button>
      <IconButton class="bare" icon="close" label="Dismiss" @click="notices.dismiss(notice)" />
    </div>
  </aside>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 10;
  top: 3.5rem;
  right: 0.75rem;
  display: grid;
  gap: 0.5rem;
  max-width: min(28rem, 100vw - 1.5rem);
}

.notice {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  padding: 0.4rem 0.4rem 0.4rem 0.9rem;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--panel);
  box-shadow: 0 6px 24px #0003;
  font-size: 0.9rem;
}
</style>
