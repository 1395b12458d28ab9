<script setup lang="ts">
// Says of a reviewed game that it was read from a recording, and leads to where a move is corrected.
import { useRoute, useRouter } from 'vue-router';
import { tagValue } from '../../game/tags';
import type { Game } from '../../game/tree';
import { useOpener } from './opener';
import { storedRecording } from './recording-files';

const { game } = defineProps<{ game: Game }>();
const route = useRoute();
const router = useRouter();

/** Only the last recording's frames are stored. Any other game is corrected as a followed one is. */
async function correct(): Promise<unknown> {
  const kept = Object.entries((await storedRecording())?.kept ?? {});
  const [time] = kept.find(([, { id }]) => id === route.query.id) ?? [];
  const m = parseInt(String(route.query.m)) || 0;
  return time ? router.push({ path: '/recording', query: { game: time, m } }) : useOpener().follow(game);
}
</script>

<template>
  <p class="quiet recording-note">
    {{ tagValue(game.tags, 'Unsure') ? 'From a recording, with doubts.' : 'Read from a recording.' }}
    <button class="link" @click="correct">Correct a move</button>
  </p>
</template>

<style scoped>
.recording-note {
  max-width: 88rem;
  margin: 0.1rem auto 0;
  padding-inline: var(--gutter);
  font-size: 0.85rem;
}
</style>
