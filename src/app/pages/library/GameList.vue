<script setup lang="ts">
import { computed, ref } from 'vue';
import { counted } from '../../../base/english';
import { useLibrary } from '../../storage/games/library';
import GameRow from './GameRow.vue';
import { matching } from './game-search';

const PAGE = 50;

const library = useLibrary();
const search = ref('');
const shown = ref(PAGE);

const found = computed(() => matching(library.records, search.value));

/** A deleted game keeps its row, so that its Undo is where its Delete was. */
const rows = computed(() => {
  const held = new Set(library.records.map(({ id }) => id));
  const gone = new Map(library.deleted.filter(({ id }) => !held.has(id)).map((record) => [record.id, record]));
  const all = [
    ...found.value.map((record) => ({ record, isDeleted: false })),
    ...matching([...gone.values()], search.value).map((record) => ({ record, isDeleted: true })),
  ];
  return all.sort((a, b) => b.record.updated - a.record.updated || a.record.id.localeCompare(b.record.id));
});
</script>

<template>
  <h2>{{ counted(found.length, 'game') }}</h2>
  <div class="row">
    <input v-model="search" class="grow" type="search" aria-label="Search" placeholder="Name, game, deal or result" />
  </div>
  <ul class="plain lined games">
    <GameRow v-for="{ record, isDeleted } in rows.slice(0, shown)" :key="record.id" :record :is-deleted />
  </ul>
  <p v-if="rows.length > shown"><button @click="shown += PAGE">Show more</button></p>
</template>
