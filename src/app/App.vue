<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { ref, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import HelpSheet from './shell/HelpSheet.vue';
import { onShortcut } from './shell/keys';
import NoticeList from './shell/NoticeList.vue';
import { keepOffline } from './shell/offline';
import { useSettings } from './shell/settings';
import SettingsSheet from './shell/SettingsSheet.vue';
import SiteHeader from './shell/SiteHeader.vue';

const router = useRouter();
const main = useTemplateRef('main');
const sheet = ref<'help' | 'settings'>();

useSettings();
keepOffline();
onShortcut({ '?': () => (sheet.value = 'help') });

router.afterEach((to, from) => {
  if (from.matched.length > 0 && to.path !== from.path) main.value?.focus({ preventScroll: true });
});

const holdsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
useEventListener('dragover', (event) => holdsFiles(event) && event.preventDefault());
useEventListener('drop', async (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  const files = [...(event.dataTransfer?.files ?? [])];
  await (await import('./shell/dropped')).openFiles(files, router);
});
</script>

<template>
  <SiteHeader @open="sheet = $event" @skip="main?.focus()" />
  <main ref="main" tabindex="-1"><RouterView /></main>
  <NoticeList />
  <HelpSheet v-if="sheet === 'help'" @close="sheet = undefined" />
  <SettingsSheet v-if="sheet === 'settings'" @close="sheet = undefined" />
</template>
