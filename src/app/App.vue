<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { defineAsyncComponent, ref, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { isNewPage } from './ui/destination';
import { ignoreHeldKeys, onShortcut } from './ui/keys';
import NoticeList from './ui/NoticeList.vue';
import { useNotices } from './ui/notices';
import { keepOffline } from './ui/offline';
import { useSettings } from './storage/settings';
import SiteHeader from './ui/SiteHeader.vue';

const HelpSheet = defineAsyncComponent(() => import('./ui/HelpSheet.vue'));
const SettingsSheet = defineAsyncComponent(() => import('./ui/SettingsSheet.vue'));

const router = useRouter();
const notices = useNotices();
const main = useTemplateRef('main');
const sheet = ref<'help' | 'settings'>();

useSettings();
keepOffline();
ignoreHeldKeys();
onShortcut({
  '?': () => {
    sheet.value = 'help';
  },
});

router.afterEach((to, from) => {
  if (from.matched.length === 0 || !isNewPage(to, from)) return;
  notices.leavePage();
  main.value?.focus({ preventScroll: true });
});

const holdsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
useEventListener('dragover', (event) => holdsFiles(event) && event.preventDefault());
useEventListener('drop', async (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  const files = [...(event.dataTransfer?.files ?? [])];
  await (await import('./opening/dropped')).openFiles(files, router);
});
</script>

<template>
  <SiteHeader @open="sheet = $event" @skip="main?.focus()" />
  <main ref="main" tabindex="-1"><RouterView /></main>
  <NoticeList />
  <HelpSheet v-if="sheet === 'help'" @close="sheet = undefined" />
  <SettingsSheet v-if="sheet === 'settings'" @close="sheet = undefined" />
</template>
