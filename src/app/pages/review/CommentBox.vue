<script setup lang="ts">
import { computed } from 'vue';
import type { Cursor } from '../../game/cursor';

const { cursor } = defineProps<{ cursor: Cursor }>();
const emit = defineEmits<{ edited: [] }>();

const text = computed({
  get: () => cursor.owner.commentsOn(cursor.node).join('\n'),
  set(typed: string): void {
    cursor.comment(typed);
    emit('edited');
  },
});
</script>

<template>
  <textarea
    v-model="text"
    rows="1"
    aria-label="Comment on this move"
    placeholder="Your comment on this move"
    @focus="cursor.stop()"
  />
</template>

<style scoped>
textarea {
  max-height: 7rem;
  border-color: var(--rule);
  font-size: 0.9rem;
  field-sizing: content;
}
</style>
