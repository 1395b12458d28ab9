<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { counted } from '../../../base/english';
import { useLibrary } from '../../storage/games/library';
import type { GameRecord } from '../../storage/games/record';

const { record } = defineProps<{ record: GameRecord }>();
const library = useLibrary();
const input = useTemplateRef('input');
const renameButton = useTemplateRef('renameButton');
const title = ref<string>();

const facts = computed(() => {
  const state =
    record.kind === 'study' ? 'Study' : `${record.won ? 'Won' : 'Not won'}${record.clean ? '' : ', with help'}`;
  return [
    state,
    counted(record.moves, 'move'),
    new Date(record.updated).toLocaleDateString(undefined, { dateStyle: 'medium' }),
  ].join(' · ');
});

async function edit(text: string | undefined): Promise<void> {
  title.value = text;
  await nextTick();
  input.value?.select();
  (input.value ?? renameButton.value)?.focus();
}

async function rename(): Promise<void> {
  await library.rename(record, title.value?.trim() || record.title);
  await edit(undefined);
}
</script>

<template>
  <li>
    <form v-if="title !== undefined" class="row" @submit.prevent="rename" @keydown.esc="edit(undefined)">
      <input ref="input" v-model="title" class="grow" aria-label="Name" />
      <button class="primary">Save</button>
    </form>
    <div v-else class="row">
      <div class="grow name">
        <RouterLink :to="{ path: '/review', query: { id: record.id } }">{{ record.title }}</RouterLink>
        <div class="quiet">{{ facts }}</div>
      </div>
      <RouterLink
        v-if="record.kind === 'played' && !record.won"
        class="button"
        :to="{ path: '/play', query: { id: record.id } }"
        >Play on</RouterLink
      >
      <button ref="renameButton" @click="edit(record.title)">Rename</button>
      <button @click="library.remove(record)">Delete</button>
    </div>
  </li>
</template>

<style scoped>
.name {
  min-width: 13rem;
  overflow-wrap: anywhere;
}

.name a {
  font-weight: 600;
}
</style>
