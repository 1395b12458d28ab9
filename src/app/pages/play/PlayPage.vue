<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core';
import { defineAsyncComponent, effectScope, ref, watch } from 'vue';
import { dealQuery } from '../../../formats/deal-link';
import { writeLog } from '../../../formats/write';
import type { Game } from '../../../game/tree';
import { copy, linkTo } from '../../ui/files';
import { usePageTitle } from '../../ui/page-title';
import PlayTable from './PlayTable.vue';
import { useTableAddress } from './table-address';
import { useTable } from './table';

const NoGame = defineAsyncComponent(() => import('./NoGame.vue'));
const NewDealSheet = defineAsyncComponent(() => import('./NewDealSheet.vue'));

usePageTitle('Play');
const table = useTable();
const { status, bring } = useTableAddress();
const choosing = ref(false);

// Nothing is analysed before the first move, so that code loads then.
const scope = effectScope();
let analysing: Promise<unknown> | undefined;
watch(
  () => table.currentGame?.cursor.node.ply,
  (ply) => {
    if (!ply) return;
    analysing ??= import('../../storage/analyses').then(({ analyseWhilePlaying }) =>
      scope.run(() => analyseWhilePlaying(() => table.currentGame?.cursor)),
    );
  },
  { immediate: true },
);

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
    <h1 v-else-if="['opening', 'open'].includes(status.state)" class="unseen">Play</h1>
    <NoGame v-else :status @deal="choose" @new="choosing = true" />
    <NewDealSheet v-if="choosing" @choose="choose" @restart="restart" @close="choosing = false" />
  </div>
</template>
