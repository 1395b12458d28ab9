<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core';
import { defineAsyncComponent, ref } from 'vue';
import { dealQuery } from '../../../formats/deal-link';
import { writeLog } from '../../../formats/write';
import type { Game } from '../../../game/tree';
import { analyseWhilePlaying } from '../../storage/analyses';
import { copy, linkTo } from '../../ui/files';
import { usePageTitle } from '../../ui/page-title';
import NoGame from './NoGame.vue';
import PlayTable from './PlayTable.vue';
import { useTableAddress } from './table-address';
import { useTable } from './table';

const NewDealSheet = defineAsyncComponent(() => import('./NewDealSheet.vue'));

usePageTitle('Play');
const table = useTable();
const { status, bring } = useTableAddress();
const choosing = ref(false);

analyseWhilePlaying(() => table.currentGame?.cursor);

// A tab that is merely left open is not being played.
useIntervalFn(() => {
  if (document.hasFocus() && status.value.state === 'open') table.countSecond();
}, 1000);

function choose(choice: Game | string): void {
  choosing.value = false;
  void bring(choice);
}

function restart(): void {
  choosing.value = false;
  table.restart();
}

function share(game: Game): void {
  const query = dealQuery(game);
  if (query.deal) void copy(linkTo(`/play?${new URLSearchParams(query)}`), 'Link to this deal');
  else void copy(writeLog(game), 'This game’s log');
}
</script>

<template>
  <div>
    <PlayTable
      v-if="status.state === 'open' && table.currentGame"
      :key="table.currentGame.cursor.key"
      :current-game="table.currentGame"
      @new="choosing = true"
      @share="share(table.currentGame.cursor.game)"
    />
    <NoGame v-else :status @deal="choose" @new="choosing = true" />
    <NewDealSheet v-if="choosing" @choose="choose" @restart="restart" @close="choosing = false" />
  </div>
</template>
