<script setup lang="ts">
// A first visit loads only the welcome. What a returning player sees needs the library, the course and the puzzles.
import { computedAsync } from '@vueuse/core';
import { defineAsyncComponent } from 'vue';
import { useProgress } from '../../storage/progress';
import { usePageTitle } from '../../ui/page-title';

const FirstVisit = defineAsyncComponent(() => import('./FirstVisit.vue'));
const ReturnVisit = defineAsyncComponent(() => import('./ReturnVisit.vue'));

usePageTitle(undefined);
const { solved, drill } = useProgress().progress;
const hasProgress = solved.length + Object.keys(drill).length > 0;

/** The library's code is fetched only if its database exists. */
async function hasGames(): Promise<boolean> {
  const databases = await indexedDB.databases();
  if (!databases.some(({ name }) => name === 'spinneret')) return false;
  const library = (await import('../../storage/games/library')).useLibrary();
  await library.load();
  return library.ownGames.length > 0;
}

// Where storage is blocked, every visit is a first one.
const isReturning = computedAsync(async () => hasProgress || hasGames().catch(() => false));
</script>

<template>
  <ReturnVisit v-if="isReturning" />
  <FirstVisit v-else-if="isReturning === false" />
</template>
