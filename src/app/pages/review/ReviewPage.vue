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
import { useFolder } from '../learn/teachers-folder';
import { isReviewPath } from './review-address';
import GameReview from './GameReview.vue';
import { type Keeping, keepingOf } from './keeping';
import OpenPanel from './OpenPanel.vue';
import { useReplays } from './replays';

interface Lookup {
  readonly readings: readonly FileReading[];
  readonly record?: GameRecord;
}

interface Opened {
  readonly game: Game;
  readonly reading: FileReading;
  readonly keeping: Keeping;
  readonly key: symbol;
}

const route = useRoute();
const library = useLibrary();
const opener = useOpener();
const folder = useFolder();
const replays = useReplays();

/** Null once it is known that there is no game to show. */
const opened = shallowRef<Opened | null>();

const replay = computed(() => replays.value.find(({ name }) => name === route.params.name));
/** Changes whenever another game is wanted, or a served replay is saved again. */
const source = computed(() =>
  JSON.stringify([route.params.name && (replay.value?.text ?? folder.ready), route.query.g, route.query.id]),
);

const failed = (error: SpinneretError): Lookup => ({ readings: [{ file: '', error }] });
const missing = (what: string): Lookup => failed(new SpinneretError('missing', `There is no such ${what}`));

/** Undefined while a teacher's folder is still being read. */
async function find(): Promise<Lookup | undefined> {
  const { g, id } = route.query;
  if (replay.value) return { readings: await opener.read(replay.value.text, replay.value.path) };
  if (route.params.name) return folder.ready ? missing('replay') : undefined;
  if (id) {
    const saved = await library.open(String(id));
    if (!saved) return missing('game in this browser’s library');
    return { readings: [{ game: saved.game, file: '' }], record: saved.record };
  }
  if (!g) return { readings: [] };
  const log = attempt(() => unpackLog(String(g)));
  return log instanceof SpinneretError ? failed(log) : { readings: await opener.read(log, '') };
}

async function load(): Promise<void> {
  const wanted = source.value;
  const found = await find();
  if (!found || wanted !== source.value) return;
  const { readings, record } = found;
  const [reading] = readings;
  if (readings.length === 1 && !reading.error) {
    opened.value = { game: reading.game, reading, keeping: keepingOf(reading.game, record), key: Symbol() };
    return;
  }
  if (readings.length > 0) opener.readings = readings;
  opened.value = null;
}

watch(
  source,
  () => {
    // Saving a game moves the address to its record, and it is the same game still.
    const isOpen = route.query.id !== undefined && route.query.id === opened.value?.keeping.id.value;
    if (isReviewPath(route.path) && !isOpen) void load();
  },
  { immediate: true },
);
</script>

<template>
  <div v-if="opened" :key="opened.key">
    <GameWarnings :game="opened.game" :reading="opened.reading" />
    <GameReview :game="opened.game" :keeping="opened.keeping" @stale="load" />
  </div>
  <OpenPanel v-else-if="opened === null" />
</template>
