<script setup lang="ts">
// Where the reader writes on a move. A comment that is already there reads as prose above, until it is edited.
import { useTextareaAutosize } from '@vueuse/core';
import { computed, nextTick, useTemplateRef } from 'vue';
import type { Cursor } from '../../../game/cursor';

const { cursor } = defineProps<{ cursor: Cursor }>();
const isWriting = defineModel<boolean>('isWriting', { required: true });

const text = computed({
  get: () => cursor.owner.commentsOn(cursor.node).join('\n'),
  set: (typed) => cursor.comment(typed),
});

const box = useTemplateRef('box');
// WebKit does not size a field to its content by itself.
useTextareaAutosize({ element: box, input: text });

async function edit(): Promise<void> {
  cursor.stop();
  isWriting.value = true;
  await nextTick();
  box.value?.focus();
}
</script>

<template>
  <textarea
    v-if="isWriting || !text"
    ref="box"
    v-model="text"
    rows="1"
    aria-label="Comment on this move"
    placeholder="Your comment on this move"
    @focus="edit"
  />
  <button v-else class="link" @click="edit">Edit the comment</button>
</template>

<style scoped>
textarea {
  margin: 0.4rem 0 4px;
  overflow: hidden;
  border-color: var(--rule);
  resize: none;
}

.link {
  font-size: 0.93em;
}
</style>
