<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core';
import { nextTick, ref, useTemplateRef, watch } from 'vue';
import { writeLog } from '../../../formats/write';
import type { Game } from '../../../game/tree';
import { analyseWhilePlaying } from '../../storage/analyses';
import { askToKeepStorage } from '../../storage/games/persistence';
import { copy, linkTo } from '../../ui/files';
import { usePageTitle } from '../../ui/page-title';
import EmptySeat from './EmptySeat.vue';
import NewDealSheet from './NewDealSheet.vue';
import PlayTable from './PlayTable.vue';
import { dealQuery, useSeating } from './seating';
import { useTable } from './table';

usePageTitle('Play');
const table = useTable();
const { seating, seat } = useSeating();
const page = useTemplateRef('page');
const choosing = ref(false);

analyseWhilePlaying(() => table.sitting?.cursor);

// A tab that is merely left open is not being played.
useIntervalFn(() => {
  if (document.hasFocus() && seating.value.state === 'seated') table.countSecond();
}, 1000);

// Some browsers put this to the player, so it waits until there is a game to lose.
watch(() => table.isSaved, askToKeepStorage, { once: true });

// A new game draws a new table, and the focus would otherwise go with the old one.
watch(
  () => table.sitting,
  async () => {
    await nextTick();
    if (document.activeElement === document.body)
      page.value?.querySelector<HTMLElement>('.column[tabindex="0"]')?.focus({ preventScroll: true });
  },
  { flush: 'post' },
);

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
  <div ref="page">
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
