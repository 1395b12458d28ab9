<script setup lang="ts">
// Finds the game that the address names: a replay, a record in the library, or a whole log in a link.
import { computed, shallowRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import { attempt, SpinneretError } from '../../../base/error';
import { unpackLog } from '../../../formats/share';
import type { Game } from '../../../game/tree';
import GameWarnings from '../../opening/GameWarnings.vue';
import { type FileReading, useOpener } from '../../opening/opener';
import { useLibrary } from '../../storage/games/library';
import type { GameRecord } from '../../storage/games/record';
import { useFolder } from '../../content/teachers-folder';
import { isReviewPath } from './review-address';
import GameReview from './GameReview.vue';
import { type LibraryEntry, libraryEntryOf } from './library-entry';
import OpenPanel from './OpenPanel.vue';
import { useReplays } from '../../content/replays';

/** With the record that it was read from, if any. */
type Found = FileReading & { readonly record?: GameRecord };

const route = useRoute();
const library = useLibrary();
const opener = useOpener();
const folder = useFolder();
const replays = useReplays();

/** Null once it is known that there is no game to show. */
const opened = shallowRef<{ game: Game; reading: FileReading; entry: LibraryEntry; key: symbol } | null>();

const replay = computed(() => replays.value.find(({ name }) => name === route.params.name));
/** Changes whenever another game is wanted, or a served replay is saved again. */
const source = computed(() =>
  JSON.stringify([route.params.name && (replay.value?.text ?? folder.ready), route.query.g, route.query.id]),
);

const missing = (what: string): Found[] => [
  { file: '', error: new SpinneretError('missing', `There is no such ${what}`) },
];

/** Undefined while a teacher's folder is still being read. */
async function find(): Promise<Found[] | undefined> {
  const { g, id } = route.query;
  if (replay.value) return opener.read(replay.value.text, replay.value.path);
  if (route.params.name) return folder.ready ? missing('replay') : undefined;
  if (id) {
    const saved = await library.open(String(id));
    return saved ? [{ ...saved, file: '' }] : missing('game in this browser’s library');
  }
  if (!g) return [];
  const log = attempt(() => unpackLog(String(g)));
  return log instanceof SpinneretError ? [{ file: '', error: log }] : opener.read(log, '');
}

async function load(): Promise<void> {
  const wanted = source.value;
  const readings = await find();
  if (!readings || wanted !== source.value) return;
  const [reading] = readings;
  if (readings.length === 1 && !reading.error) {
    opened.value = { game: reading.game, reading, entry: libraryEntryOf(reading.game, reading.record), key: Symbol() };
    return;
  }
  if (readings.length > 0) opener.readings = readings;
  opened.value = null;
}

watch(
  source,
  () => {
    // Saving a game moves the address to its record, and it is the same game still.
    const isOpen = route.query.id !== undefined && route.query.id === opened.value?.entry.id.value;
    if (isReviewPath(route.path) && !isOpen) void load();
  },
  { immediate: true },
);
</script>

<template>
  <div v-if="opened" :key="opened.key">
    <GameWarnings :game="opened.game" :reading="opened.reading" />
    <GameReview :game="opened.game" :entry="opened.entry" @stale="load" />
  </div>
  <OpenPanel v-else-if="opened === null" />
</template>
