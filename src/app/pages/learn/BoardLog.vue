<script setup lang="ts">
// A board's own log, folded away. Shiki is large, so it loads only once a log is open and on screen.
import { useIntersectionObserver } from '@vueuse/core';
import { ref, useTemplateRef } from 'vue';
import type { TaggedBoard } from '../../../lessons/board-tags';

const { board } = defineProps<{ board: TaggedBoard }>();
const isOpen = ref(board.showsLog);
const code = useTemplateRef('code');

useIntersectionObserver(code, async (entries) => {
  if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
  const { highlighted } = await import('../../../lessons/highlight');
  const markup = await highlighted(board.log, 'spider');
  if (markup && code.value) code.value.innerHTML = markup;
});
</script>

<template>
  <div class="foot">
    <span class="grow">{{ board.source }}</span>
    <button class="link" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      {{ board.hasGoal ? 'Log and solution' : 'Log' }}
    </button>
  </div>
  <pre v-if="isOpen" tabindex="0"><code ref="code" class="language-spider">{{ board.log.trimEnd() }}</code></pre>
</template>

<style scoped>
.foot {
  display: flex;
  gap: 1rem;
  align-items: baseline;
  color: var(--quiet);
  font-size: 0.8rem;
}

.foot .link {
  color: inherit;
}

pre {
  margin: 0.35rem 0 0;
  white-space: pre-wrap;
}
</style>
