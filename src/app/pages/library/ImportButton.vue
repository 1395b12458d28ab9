<script setup lang="ts">
// Imports files, asks whose games they are where they do not say, and tells what was stored.
import { ref, shallowRef } from 'vue';
import { counted } from '../../../base/english';
import { type Found, readFiles } from '../../storage/backup';
import { useLibrary } from '../../storage/games/library';
import type { GameKind } from '../../storage/games/record';
import { useUnsaved } from '../../storage/unsaved';
import FileButton from '../../ui/FileButton.vue';
import WhoseGameSheet from '../../ui/WhoseGameSheet.vue';

/** More faults than this are counted, not listed. */
const MOST_FAULTS = 20;
/** About this share of an import's time goes on reading, and the rest on storing. */
const READING = 0.8;

const library = useLibrary();
const { retries } = useUnsaved();
const status = ref('');
/** While an import is under way: how far it has got, from 0 to 1. */
const done = ref<number>();
const faults = shallowRef<readonly string[]>([]);
const waiting = shallowRef<Found>();

/** With no kind, the unclaimed games are left out. */
async function store({ records, unclaimed, hasNewProgress }: Found, kind?: GameKind): Promise<void> {
  waiting.value = undefined;
  status.value = 'Storing…';
  done.value = READING;
  const placed = await library.add([...records, ...(kind ? unclaimed.map((record) => ({ ...record, kind })) : [])]);
  done.value = undefined;
  const outcomes = placed.map(({ record, outcome }) => (library.isUnsaved(record) ? 'unsaved' : outcome));
  const count = (wanted: string): number => outcomes.filter((outcome) => outcome === wanted).length;
  const others = [
    [count('updated'), 'brought up to date'],
    [count('unchanged'), 'already here'],
    [count('unsaved'), 'could not be saved'],
    [kind ? 0 : unclaimed.length, 'left out'],
  ].flatMap(([number, words]) => (number ? `; ${number} ${words}` : []));
  const progress = hasNewProgress && !retries.has('progress') ? ' and your progress' : '';
  status.value = `Imported ${counted(count('added'), 'game')}${progress}${others.join('')}.`;
}

async function importFiles(files: readonly File[]): Promise<void> {
  status.value = 'Reading…';
  done.value = 0;
  const found = await readFiles(files, (share) => {
    if (done.value !== undefined && done.value < READING) done.value = share * READING;
  });
  done.value = undefined;
  faults.value = found.faults;
  if (found.unclaimed.length > 0) waiting.value = found;
  else await store(found);
}
</script>

<template>
  <p class="row">
    <slot />
    <FileButton multiple @files="importFiles">Import</FileButton>
    <progress v-if="done !== undefined" :value="done" aria-label="Import" />
    <span role="status">{{ status }}</span>
  </p>
  <p v-for="(fault, at) in faults.slice(0, MOST_FAULTS)" :key="at" class="fault" role="alert">{{ fault }}</p>
  <p v-if="faults.length > MOST_FAULTS" class="fault">And {{ faults.length - MOST_FAULTS }} more.</p>
  <WhoseGameSheet
    v-if="waiting"
    :count="waiting.unclaimed.length"
    @answer="store(waiting, $event)"
    @close="store(waiting)"
  />
</template>
