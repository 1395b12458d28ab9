<script setup lang="ts">
// Finds the game that the address names: a replay, a record in the library, or a whole log in a link.
import { computed, defineAsyncComponent, shallowRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import type { Analysis } from '../../../analysis/types';
import { attempt, SpinneretError } from '../../../base/error';
import { readLog } from '../../../formats/read';
import type { Game } from '../../../game/tree';
import type { FileReading } from '../../opening/opener';
import { useLibrary } from '../../storage/games/library';
import type { GameRecord } from '../../storage/games/record';
import { useFolder } from '../../content/teachers-folder';
import { isReviewPath } from './review-address';
import GameReview from './GameReview.vue';
import { type LibraryEntry, libraryEntryOf } from './library-entry';
import { type ReplayFile, useReplayFiles } from '../../content/replay-files';

// One of our replays needs none of these, and its reader should not wait for them.
const GameWarnings = defineAsyncComponent(() => import('../../opening/GameWarnings.vue'));
const opener = async () => (await import('../../opening/opener')).useOpener();
const OpenPanel = defineAsyncComponent(() => import('./OpenPanel.vue'));

/** With the record that it was read from, or the analysis that came with it. */
type Found = FileReading & { readonly record?: GameRecord; readonly shipped?: Analysis };

const route = useRoute();
const library = useLibrary();
const folder = useFolder();
const replays = useReplayFiles();

/** Null once it is known that there is no game to show. */
const opened = shallowRef<{ game: Game; reading: Found; entry: LibraryEntry; key: symbol } | null>();

const replay = computed(() => replays.value.find(({ name }) => name === route.params.name));
/** Changes whenever another game is wanted, or a served replay is saved again. */
const source = computed(() =>
  JSON.stringify([
    route.params.name,
    route.params.name && (replay.value?.text ?? replay.value?.path ?? folder.ready),
    route.query.g,
    route.query.id,
  ]),
);

const missing = (what: string): Found[] => [
  { file: '', error: new SpinneretError('missing', `There is no such ${what}`) },
];

async function readReplay({ path, text, load }: ReplayFile): Promise<Found[]> {
  if (!load) return (await opener()).read(text, path);
  const shipped = await load().catch(() => undefined);
  if (shipped) return [{ file: path, game: readLog(shipped.text), shipped: shipped.analysis }];
  return [{ file: path, error: new SpinneretError('file', 'This replay could not be loaded') }];
}

/** Undefined while a teacher's folder is still being read. */
async function find(): Promise<Found[] | undefined> {
  const { g, id } = route.query;
  if (replay.value) return readReplay(replay.value);
  if (route.params.name) return folder.ready ? missing('replay') : undefined;
  if (id) {
    const saved = await library.open(String(id));
    return saved ? [{ ...saved, file: '' }] : missing('game in this browser’s library');
  }
  if (!g) return [];
  const { unpackLog } = await import('../../../formats/share');
  const log = attempt(() => unpackLog(String(g)));
  return log instanceof SpinneretError ? [{ file: '', error: log }] : (await opener()).read(log, '');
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
  opened.value = null;
  if (readings.length > 0) (await opener()).readings = readings;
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
    <GameWarnings v-if="!opened.reading.shipped" :game="opened.game" :reading="opened.reading" />
    <GameReview :game="opened.game" :entry="opened.entry" :shipped="opened.reading.shipped" @stale="load" />
  </div>
  <OpenPanel v-else-if="opened === null" />
</template>
