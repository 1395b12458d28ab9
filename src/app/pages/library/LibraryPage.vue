<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, ref } from 'vue';
import { rulesOf } from '../../../rules/variant';
import { counted } from '../../../base/english';
import FileButton from '../../ui/FileButton.vue';
import { bytesOf, download } from '../../ui/files';
import { faultText, useNotices } from '../../ui/notices';
import { usePageTitle } from '../../ui/page-title';
import { archiveOf, recordsFrom } from '../../storage/games/archive';
import GameRow from './GameRow.vue';
import HabitsPanel from '../progress/HabitsPanel.vue';
import { useLibrary } from '../../storage/games/library';
import StatisticsTable from './StatisticsTable.vue';

const PAGE = 50;

usePageTitle('Library');
const library = useLibrary();
const search = ref('');
const shown = ref(PAGE);
const faults = ref<string[]>([]);

void library.refresh();
useEventListener('focus', library.refresh);

const played = computed(() => library.records.filter(({ kind }) => kind === 'played'));
const found = computed(() => {
  const words = search.value.toLowerCase().split(/\s+/);
  return library.records.filter(({ title, variant, kind, won }) => {
    const text = `${title} ${rulesOf(variant).name} ${kind} ${won ? 'won' : ''}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
});

async function importFiles(files: File[]): Promise<void> {
  let [added, held] = [0, 0];
  faults.value = [];
  for (const file of files) {
    try {
      const read = recordsFrom(await bytesOf(file), library.records);
      await library.add(read.records);
      [added, held] = [added + read.records.length, held + read.skipped];
      faults.value.push(...read.faults.slice(0, 20).map((fault) => faultText(file.name, fault)));
    } catch (error) {
      faults.value.push(faultText(file.name, error));
    }
  }
  useNotices().say({ text: `Imported ${counted(added, 'game')}${held > 0 ? `; ${held} already here` : ''}.` });
}
</script>

<template>
  <div class="page">
    <h1>Library</h1>
    <p class="lead">Your games, kept in this browser and nowhere else.</p>
    <p class="row">
      <button
        :disabled="library.records.length === 0"
        @click="download('spinneret-library', 'spider', archiveOf(library.records))"
      >
        Export everything
      </button>
      <FileButton multiple @files="importFiles">Import</FileButton>
    </p>
    <p v-if="library.blocked" class="fault">
      This browser’s storage is blocked. The games below last only until you leave, so export them.
    </p>
    <p v-if="library.damaged.length > 0" class="fault">
      {{ counted(library.damaged.length, 'stored record') }} cannot be read, and will be kept untouched.
      <button class="link" @click="library.downloadDamaged">Download the damaged records</button>
    </p>
    <p v-for="(fault, at) in faults" :key="at" class="fault" role="alert">{{ fault }}</p>
    <p v-if="library.records.length === 0">
      Nothing here yet. <RouterLink to="/play">Play a game</RouterLink>: it is saved after every move.
    </p>
    <template v-else>
      <template v-if="played.length > 0">
        <h2>Statistics</h2>
        <StatisticsTable :played />
      </template>
      <h2>Habits</h2>
      <HabitsPanel :records="found" />
      <h2>{{ counted(found.length, 'game') }}</h2>
      <div class="row">
        <input
          v-model="search"
          class="grow"
          type="search"
          aria-label="Search"
          placeholder="Search by name, game or deal"
        />
      </div>
      <ul class="plain lined games">
        <GameRow v-for="record in found.slice(0, shown)" :key="record.id" :record />
      </ul>
      <p v-if="found.length > shown"><button @click="shown += PAGE">Show more</button></p>
    </template>
  </div>
</template>
