<script setup lang="ts">
import { watchDebounced } from '@vueuse/core';
import { computed, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { attempt, SpinneretError } from '../../../base/error';
import type { Game } from '../../../game/tree';
import { rewriteAddress } from '../../ui/destination';
import { copy, linkTo } from '../../ui/files';
import IconButton from '../../ui/IconButton.vue';
import { usePageTitle } from '../../ui/page-title';
import { chosenIn, labAt, type LabQuery, queryFor, queryForGame } from './lab-address';
import LabBench from './LabBench.vue';
import LabSource from './LabSource.vue';
import { POSITIONS } from './positions';

/** The address follows the boards once they have come to rest. */
const REST_MS = 400;

usePageTitle('Lab');
const route = useRoute();
const router = useRouter();
const lab = shallowRef(labAt({}));
const fault = ref('');
const isChoosingSource = ref(false);
/** The address that this page last wrote. Any other that arrives is to be opened. */
let written = '';

function open(): void {
  if (route.path !== '/lab' || route.fullPath === written) return;
  const opened = attempt(() => labAt(route.query));
  written = '';
  fault.value = opened instanceof SpinneretError ? `${opened.message}.` : '';
  lab.value = opened instanceof SpinneretError ? labAt({}) : opened;
  if (fault.value) scrollTo({ top: 0 });
}
watch(() => route.fullPath, open, { immediate: true });

const address = computed(() => router.resolve({ path: '/lab', query: queryFor(lab.value) }).fullPath);

function writeAddress(): void {
  // A bad link stays, with its fault, until the reader uses the boards.
  if (fault.value && !lab.value.canUndo.value && lab.value.asked.value.length === 0) return;
  fault.value = '';
  written = address.value;
  rewriteAddress(router, '/lab', written);
}
watchDebounced(() => [lab.value.nodes, lab.value.asked.value], writeAddress, { debounce: REST_MS });

const share = (): Promise<void> => copy(linkTo(address.value), 'Link to these boards');

async function go(query: LabQuery): Promise<void> {
  isChoosingSource.value = false;
  written = '';
  const stayed = await router.push({ path: '/lab', query });
  if (stayed) open();
}
const load = (game: Game): Promise<void> => go(queryForGame(game));

const chosen = computed(() => chosenIn(lab.value));
function turnBy(by: number): Promise<void> {
  const at = chosen.value ? POSITIONS.indexOf(chosen.value) + by : 0;
  return go({ position: POSITIONS[(at + POSITIONS.length) % POSITIONS.length].id });
}
</script>

<template>
  <div class="wide">
    <div class="row top">
      <h1>One position, three rules</h1>
      <IconButton icon="back" label="Previous position" @click="turnBy(-1)" />
      <select
        class="grow"
        aria-label="Position"
        :value="chosen?.id ?? ''"
        @change="go({ position: ($event.target as HTMLSelectElement).value })"
      >
        <option v-if="!chosen" value="" disabled>Your own position</option>
        <option v-for="({ id, title }, at) in POSITIONS" :key="id" :value="id">{{ at + 1 }}. {{ title }}</option>
      </select>
      <IconButton icon="forward" label="Next position" @click="turnBy(1)" />
      <button @click="isChoosingSource = true">Load</button>
    </div>
    <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
    <LabBench :key="lab.cursors[0].key" :lab :point="chosen?.point" @share="share" />
    <LabSource v-if="isChoosingSource" :load @close="isChoosingSource = false" />
  </div>
</template>

<style scoped>
.top {
  flex-wrap: nowrap;
}

h1 {
  margin: 0 auto 0 0;
  padding-right: 1rem;
  font-size: 1.6rem;
}

select {
  max-width: 20rem;
  text-overflow: ellipsis;
}

/* A phone has no line to spare for the heading. */
@media (max-width: 760px) {
  .wide {
    padding-top: 0.4rem;
  }

  h1 {
    position: absolute;
    width: 1px;
    height: 1px;
    padding: 0;
    overflow: hidden;
    clip-path: inset(50%);
  }

  select {
    max-width: none;
  }
}
</style>
