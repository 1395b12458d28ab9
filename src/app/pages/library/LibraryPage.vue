<script setup lang="ts">
import { computed, ref } from 'vue';
import { counted } from '../../../base/english';
import { useLibrary } from '../../storage/games/library';
import FileButton from '../../ui/FileButton.vue';
import { usePageTitle } from '../../ui/page-title';
import GameList from './GameList.vue';
import StatisticsTable from './StatisticsTable.vue';
import StorageNote from './StorageNote.vue';
import { useTransfer } from './transfer';
import WhoseGameSheet from './WhoseGameSheet.vue';

usePageTitle('Library');
const library = useLibrary();
const { unclaimed, outcome, faults, exportAll, importFiles, claim } = useTransfer();
const isRead = ref(false);
const hasList = computed(() => library.records.length + library.deleted.length > 0);

void library.refresh().then(() => {
  isRead.value = true;
});
</script>

<template>
  <div class="page">
    <h1>Library</h1>
    <p class="lead">Your games, kept in this browser and nowhere else.</p>
    <p class="row">
      <button :disabled="!isRead" @click="exportAll">Export everything</button>
      <FileButton multiple @files="importFiles">Import</FileButton>
      <span role="status">{{ outcome }}</span>
    </p>
    <p v-for="(fault, at) in faults" :key="at" class="fault" role="alert">{{ fault }}</p>
    <p v-if="library.blocked" class="fault">
      This browser’s storage is blocked. The games below last only until you leave, so export them.
    </p>
    <StorageNote v-else-if="library.records.length > 0" />
    <p v-if="library.damaged.length > 0" class="fault">
      {{ counted(library.damaged.length, 'stored record') }} cannot be read, and will be kept untouched.
      <button class="link" @click="library.downloadDamaged">Download the damaged records</button>
    </p>
    <template v-if="library.ownGames.length > 0">
      <h2>Statistics</h2>
      <StatisticsTable :games="library.ownGames" />
    </template>
    <GameList v-if="hasList" />
    <p v-else-if="isRead">
      Nothing here yet. <RouterLink to="/play">Play a game</RouterLink>: it is saved after every move.
    </p>
    <WhoseGameSheet v-if="unclaimed.length > 0" :count="unclaimed.length" @answer="claim" @close="claim()" />
  </div>
</template>
