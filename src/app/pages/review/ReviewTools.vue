<script setup lang="ts">
// Beside the title: how far and how deep the analysis has gone, and keeping and sharing the game.
import { computed, defineAsyncComponent, ref } from 'vue';
import type { Level } from '../../../api/replies';
import type { GameKind } from '../../storage/games/record';
import WhoseGameSheet from '../../ui/WhoseGameSheet.vue';
import type { Judging } from './report/judging';
import type { LibraryEntry } from './library-entry';
import type { Review } from './review';

const ShareSheet = defineAsyncComponent(() => import('./ShareSheet.vue'));

const { review, entry } = defineProps<{ review: Review; judging: Judging; entry: LibraryEntry; level: Level }>();
const { id, held } = entry;

const sheet = ref<'keep' | 'share'>();
const total = computed(() => review.line.length - 1);

function keep(kind: GameKind): void {
  sheet.value = undefined;
  void entry.keep(kind);
}
</script>

<template>
  <span class="analysis">
    <span v-if="level === 'deep'" class="chip" title="The level of the analysis">Deep</span>
    <template v-if="judging.state === 'running'">
      <progress :value="review.analysis?.moves.length ?? 0" :max="total || 1" aria-label="Analysing" />
      <button class="link" @click="judging.stop()">Stop</button>
    </template>
    <button v-else-if="judging.state === 'stopped'" class="link" @click="judging.run()">Finish</button>
  </span>
  <RouterLink v-if="held && !id" :to="{ path: '/review', query: { id: held.id } }">Your copy</RouterLink>
  <button v-else class="link" @click="sheet = 'keep'">{{ held ? 'Kept' : 'Keep' }}</button>
  <button class="link" @click="sheet = 'share'">Share</button>
  <WhoseGameSheet v-if="sheet === 'keep'" @answer="keep" @close="sheet = undefined" />
  <ShareSheet v-if="sheet === 'share'" :review :judging :level @close="sheet = undefined" />
</template>

<style scoped>
.analysis {
  display: flex;
  gap: 0.5rem;
  align-items: center;
}

progress {
  width: clamp(2rem, 8vw, 5rem);
}

dialog {
  white-space: normal;
}
</style>
