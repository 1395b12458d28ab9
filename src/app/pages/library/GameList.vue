<script setup lang="ts">
import { computed, ref } from 'vue';
import { counted } from '../../../base/english';
import { useLibrary } from '../../storage/games/library';
import GameRow from './GameRow.vue';
import { matching } from './game-search';

const PAGE = 20;

const library = useLibrary();
const search = ref('');
const shown = ref(PAGE);

const found = computed(() => matching(library.records, search.value));

/** A deleted game keeps its row, so that its Undo is where its Delete was. */
const rows = computed(() => {
  const once = new Map(
    [...matching(library.deleted, search.value), ...found.value].map((record) => [record.id, record]),
  );
  return [...once.values()].sort((a, b) => b.updated - a.updated || a.id.localeCompare(b.id));
});
</script>

<template>
  <h2>{{ counted(found.length, 'game') }}</h2>
  <div class="row">
    <input v-model="search" class="grow" type="search" aria-label="Search" placeholder="Name, game, deal or result" />
  </div>
  <ul class="plain lined games">
    <GameRow
      v-for="record in rows.slice(0, shown)"
      :key="record.id"
      :record
      :is-deleted="library.deleted.includes(record)"
    />
  </ul>
  <p v-if="rows.length > shown"><button @click="shown += PAGE">Show more</button></p>
</template>
