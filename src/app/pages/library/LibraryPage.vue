<script setup lang="ts">
import { computedAsync, isIOS } from '@vueuse/core';
import { ref } from 'vue';
import { counted } from '../../../base/english';
import { downloadBackup } from '../../storage/backup';
import { findCertainWins } from '../../storage/games/certain-wins';
import { downloadDamaged, useLibrary } from '../../storage/games/library';
import { isStorageKept } from '../../storage/persistence';
import { useUnsaved } from '../../storage/unsaved';
import { usePageTitle } from '../../ui/page-title';
import GameList from './GameList.vue';
import ImportButton from './ImportButton.vue';
import StatisticsTable from './StatisticsTable.vue';

usePageTitle('Library');
const library = useLibrary();
const isRead = ref(false);
const isKept = computedAsync(() => library.records.length > 0 && isStorageKept(), true);

findCertainWins();
for (const retry of useUnsaved().retries.values()) retry();
void library.refresh().then(() => {
  isRead.value = true;
});
</script>

<template>
  <div class="page">
    <h1>Library</h1>
    <p class="lead">Your games, kept in this browser and nowhere else.</p>
    <ImportButton><button @click="downloadBackup">Export everything</button></ImportButton>
    <p v-if="library.blocked" class="fault">
      This browser’s storage is blocked. The games below last only until you leave, so export them.
    </p>
    <p v-else-if="!isKept && library.records.length > 0" class="callout">
      This browser has not promised to keep your games. Export them now and then.
      <template v-if="isIOS">
        Safari clears a site after a week without a visit, unless it is on your home screen. The copy there starts
        empty, so export here first, and import there.
      </template>
    </p>
    <p v-if="library.damaged.length > 0" class="fault">
      {{ counted(library.damaged.length, 'stored record') }} cannot be read, and will be kept untouched.
      <button class="link" @click="downloadDamaged(library.damaged)">Download the damaged records</button>
    </p>
    <StatisticsTable v-if="library.ownGames.length > 0" :games="library.ownGames" />
    <GameList v-if="library.records.length + library.deleted.length > 0" />
    <p v-else-if="isRead">
      Nothing here yet. <RouterLink to="/play">Play a game</RouterLink>: it is saved after every move.
    </p>
  </div>
</template>
