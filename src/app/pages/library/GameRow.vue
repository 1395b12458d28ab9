<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { counted } from '../../../base/english';
import { storedTag } from '../../storage/games/game-identity';
import { useLibrary } from '../../storage/games/library';
import type { GameRecord } from '../../storage/games/record';
import { dayOf, standingOf } from './game-search';

const { record, isDeleted } = defineProps<{ record: GameRecord; isDeleted: boolean }>();
const library = useLibrary();
const row = useTemplateRef('row');
/** What the player has entered, while the row is being edited. */
const draft = ref<{ title: string; isOwn: boolean; before: GameRecord }>();
const fault = ref('');

const facts = computed(() => {
  const day = dayOf(record);
  const attempt = storedTag(record, 'Try');
  const moves = record.moves > 0 && counted(record.moves, 'move');
  const unsaved = library.isUnsaved(record) && 'not saved';
  return [standingOf(record), attempt && `try ${attempt}`, moves, day, unsaved].filter(Boolean).join(' · ');
});

/** Each state of the row replaces the control that was pressed, so the focus is handed to its successor. */
async function refocus(): Promise<void> {
  await nextTick();
  const control = row.value?.querySelector<HTMLElement>('[data-focus]');
  control?.focus();
  if (control instanceof HTMLInputElement) control.select();
}

async function edit(): Promise<void> {
  draft.value = { title: record.title, isOwn: record.kind === 'played', before: record };
  await refocus();
}

async function close(): Promise<void> {
  draft.value = undefined;
  await refocus();
}

async function save(): Promise<void> {
  if (!draft.value) return;
  const { title, isOwn, before } = draft.value;
  // Another tab may have changed the game meanwhile, so only what was changed here is written.
  if (title.trim() && title !== before.title) await library.rename(record, title.trim());
  if (isOwn !== (before.kind === 'played')) await library.setKind(record, isOwn ? 'played' : 'study');
  await close();
}

async function remove(): Promise<void> {
  fault.value = '';
  await library.remove(record).catch(() => {
    fault.value = 'This browser’s storage refused, so the game is not deleted.';
  });
  await refocus();
}
</script>

<template>
  <li ref="row">
    <div v-if="isDeleted" class="row">
      <div class="grow name quiet" role="status">
        Deleted “{{ record.title }}”
        <div>{{ facts }}</div>
      </div>
      <button data-focus @click="library.restore(record).then(refocus)">Undo</button>
    </div>
    <form v-else-if="draft" class="row" @submit.prevent="save" @keydown.esc="close">
      <input v-model="draft.title" class="new-name" aria-label="Name" data-focus />
      <label class="check"><input v-model="draft.isOwn" type="checkbox" />I played it</label>
      <button class="primary">Save</button>
      <button type="button" @click="close">Cancel</button>
    </form>
    <div v-else class="row">
      <div class="grow name">
        <RouterLink :to="{ path: '/review', query: { id: record.id } }">{{ record.title }}</RouterLink>
        <div class="quiet">{{ facts }}</div>
      </div>
      <div class="row">
        <RouterLink
          v-if="record.kind === 'played' && !record.won"
          class="button"
          :to="{ path: '/play', query: { id: record.id } }"
        >
          Play on
        </RouterLink>
        <button data-focus @click="edit">Rename</button>
        <button @click="remove">Delete</button>
      </div>
    </div>
    <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
  </li>
</template>

<style scoped>
.name {
  min-width: min(13rem, 100%);
  overflow-wrap: anywhere;
}

.new-name {
  flex: 1 1 20rem;
}

.name a {
  font-weight: 600;
}
</style>
