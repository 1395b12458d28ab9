// What storage has refused lasts only as long as the page. Every page shows that, and leaving asks first.
import { useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { shallowReactive } from 'vue';

export const useUnsaved = defineStore('unsaved', () => {
  /** For each thing that is unsaved, a way to try again. */
  const retries = shallowReactive(new Map<string, () => unknown>());
  useEventListener('beforeunload', (event) => retries.size > 0 && event.preventDefault());
  return { retries };
});
