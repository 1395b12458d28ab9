<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core';
import { ref } from 'vue';
import { dealQuery } from '../../../formats/deal-link';
import { writeLog } from '../../../formats/write';
import type { Game } from '../../../game/tree';
import { analyseWhilePlaying } from '../../storage/analyses';
import { copy, linkTo } from '../../ui/files';
import { usePageTitle } from '../../ui/page-title';
import EmptySeat from './EmptySeat.vue';
import NewDealSheet from './NewDealSheet.vue';
import PlayTable from './PlayTable.vue';
import { useSeating } from './seating';
import { useTable } from './table';

usePageTitle('Play');
const table = useTable();
const { seating, seat } = useSeating();
const choosing = ref(false);

analyseWhilePlaying(() => table.sitting?.cursor);

// A tab that is merely left open is not being played.
useIntervalFn(() => {
  if (document.hasFocus() && seating.value.state === 'seated') table.countSecond();
}, 1000);

function choose(choice: Game | string): void {
  choosing.value = false;
  void seat(choice);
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
      v-if="seating.state === 'seated' && table.sitting"
      :key="table.sitting.cursor.key"
      :sitting="table.sitting"
      @new="choosing = true"
      @share="share(table.sitting.cursor.game)"
    />
    <EmptySeat v-else :seating @deal="choose" @new="choosing = true" />
    <NewDealSheet v-if="choosing" @choose="choose" @close="choosing = false" />
  </div>
</template>
