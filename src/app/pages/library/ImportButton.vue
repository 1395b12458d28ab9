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

const library = useLibrary();
const { retries } = useUnsaved();
const status = ref('');
const faults = shallowRef<readonly string[]>([]);
const waiting = shallowRef<Found>();

/** With no kind, the unclaimed games are left out. */
async function store({ records, unclaimed, hasNewProgress }: Found, kind?: GameKind): Promise<void> {
  waiting.value = undefined;
  const placed = await library.add([...records, ...(kind ? unclaimed.map((record) => ({ ...record, kind })) : [])]);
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
  const found = await readFiles(files);
  faults.value = found.faults;
  if (found.unclaimed.length > 0) waiting.value = found;
  else await store(found);
}
</script>

<template>
  <p class="row">
    <slot />
    <FileButton multiple @files="importFiles">Import</FileButton>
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
