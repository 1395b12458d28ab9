<script setup lang="ts">
// What the app says on every page. The newest notice lies over the header, so that it covers no card, and earlier ones
// wait behind it.
import { useDocumentVisibility, useElementHover, useFocusWithin } from '@vueuse/core';
import { computed, defineAsyncComponent, useTemplateRef, watchEffect } from 'vue';
import { useUnsaved } from '../storage/unsaved';
import IconButton from './IconButton.vue';
import { lifetimeOf, type Notice, useNotices } from './notices';

// Few browsers refuse to copy, so a first visit goes without the sheet.
const ModalSheet = defineAsyncComponent(() => import('./ModalSheet.vue'));

const notices = useNotices();
const { retries } = useUnsaved();
const shown = computed(() => notices.list.at(-1));

const box = useTemplateRef('box');
const isPointedAt = useElementHover(box);
const { focused } = useFocusWithin(box);
const visibility = useDocumentVisibility();

watchEffect((onCleanup) => {
  const notice = shown.value;
  const isBeingRead = isPointedAt.value || focused.value;
  if (!notice || isBeingRead || visibility.value === 'hidden') return;
  const timer = setTimeout(() => notices.dismiss(notice), lifetimeOf(notice));
  onCleanup(() => clearTimeout(timer));
});

function dismiss(notice: Notice): void {
  // A button that is removed or tapped reports no leaving, which would keep the next notice for ever.
  (document.activeElement as HTMLElement | null)?.blur();
  isPointedAt.value = false;
  notices.dismiss(notice);
}

function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}
</script>

<template>
  <aside ref="box" class="notices" aria-label="Notices" aria-live="polite">
    <div v-if="shown" class="notice">
      <span class="grow">{{ shown.text }}</span>
      <small v-if="notices.list.length > 1">+{{ notices.list.length - 1 }} more</small>
      <button v-if="shown.action" @click="act(shown)">{{ shown.action.label }}</button>
      <IconButton class="bare" icon="close" label="Dismiss" @click="dismiss(shown)" />
    </div>
  </aside>
  <p v-if="retries.size > 0" class="unsaved" role="alert">
    Not saved: storage is full or blocked. <RouterLink to="/library">Export</RouterLink>
  </p>
  <ModalSheet v-if="notices.toCopy" :title="notices.toCopy.what" @close="notices.toCopy = undefined">
    <p>This browser will not copy it for you. Select it, and copy it yourself.</p>
    <textarea
      class="log"
      rows="4"
      readonly
      autofocus
      aria-label="Text to copy"
      :value="notices.toCopy.text"
      @focus="($event.target as HTMLTextAreaElement).select()"
    />
  </ModalSheet>
</template>

<style scoped>
/* It has a line of its own above the header, for as long as anything is unsaved. */
:global(#app:has(.unsaved)) {
  border-top: 1.75rem solid transparent;
}

.unsaved {
  position: fixed;
  z-index: 9;
  inset: 0 0 auto;
  margin: 0;
  background: var(--bad-wash);
  font: 600 0.85rem/1.75rem var(--sans);
  text-align: center;
}

.notices {
  position: fixed;
  z-index: 10;
  top: 3px;
  right: 3px;
  max-width: calc(100% - 6px);
}

.notice {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  min-height: calc(var(--header) - 7px);
  padding: 1px 0.15rem 1px 0.85rem;
  border-radius: var(--radius);
  color: var(--paper);
  background: var(--ink);
  font-size: 0.85rem;
  line-height: 1.2;
}

.notice button {
  flex: none;
  min-height: 1.8rem;
  padding-block: 0;
  outline-color: var(--paper);
  outline-offset: -2px;
}

.notice button:not(.bare) {
  color: var(--ink);
  background: var(--paper);
}

small {
  color: inherit;
  white-space: nowrap;
}

/* Where there is room, it leaves the sections and the two icons free. */
@media (min-width: 1100px) {
  .notices {
    right: 6rem;
    max-width: calc(100% - 50rem);
  }
}
</style>
