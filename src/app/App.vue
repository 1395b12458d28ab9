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
import { noteVisit } from './storage/visits';
import SiteHeader from './ui/SiteHeader.vue';
import { renewReaders } from './workers/reader-cache';

const HelpSheet = defineAsyncComponent(() => import('./ui/HelpSheet.vue'));
const SettingsSheet = defineAsyncComponent(() => import('./ui/SettingsSheet.vue'));

const router = useRouter();
const notices = useNotices();
const main = useTemplateRef('main');
const sheet = ref<'help' | 'settings'>();

useSettings();
keepOffline();
void renewReaders();
ignoreHeldKeys();
onShortcut({
  '?': () => {
    sheet.value = 'help';
  },
});

router.afterEach((to, from) => {
  noteVisit(from.path);
  noteVisit(to.path);
  if (from.matched.length === 0 || !isNewPage(to, from)) return;
  notices.leavePage();
  main.value?.focus({ preventScroll: true });
});

async function openFiles(event: Event, { files }: DataTransfer): Promise<void> {
  event.preventDefault();
  // The browser empties the list once the event is over.
  const taken = [...files];
  if (taken.length > 0) await (await import('./opening/dropped')).openFiles(taken, router);
}

useEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
useEventListener(
  'drop',
  (event) => event.dataTransfer?.types.includes('Files') && openFiles(event, event.dataTransfer),
);
useEventListener('paste', (event: ClipboardEvent) => {
  const data = event.clipboardData;
  // A spreadsheet's cells come as text and as a picture, and the text is meant. A copied file comes with its name.
  if (data?.files.length && ['', data.files[0].name].includes(data.getData('text'))) void openFiles(event, data);
});
</script>

<template>
  <SiteHeader @open="sheet = $event" @skip="main?.focus()" />
  <main ref="main" tabindex="-1"><RouterView /></main>
  <NoticeList />
  <HelpSheet v-if="sheet === 'help'" @close="sheet = undefined" />
  <SettingsSheet v-if="sheet === 'settings'" @close="sheet = undefined" />
</template>
