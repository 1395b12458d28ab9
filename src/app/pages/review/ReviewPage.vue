<script setup lang="ts">
// Finds the game that the address names: a replay, a record in the library, or a whole log in a link.
import { computed, shallowRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import { attempt, SpinneretError } from '../../../base/error';
import { unpackLog } from '../../../formats/share';
import type { Game } from '../../../game/tree';
import GameWarnings from '../../opening/GameWarnings.vue';
import { type Arrival, useInbox } from '../../opening/inbox';
import OpenPanel from '../../opening/OpenPanel.vue';
import { useLibrary } from '../../storage/games/library';
import type { GameRecord } from '../../storage/games/record';
import { useFolder } from '../learn/teachers-folder';
import { isReviewPath } from './review-address';
import GameReview from './GameReview.vue';
import { type Keeping, keepingOf } from './keeping';
import { useReplays } from './replays';

interface Lookup {
  readonly arrivals: readonly Arrival[];
  readonly record?: GameRecord;
}

interface Opened {
  readonly game: Game;
  readonly arrival: Arrival;
  readonly keeping: Keeping;
  readonly key: symbol;
}

const route = useRoute();
const library = useLibrary();
const inbox = useInbox();
const folder = useFolder();
const replays = useReplays();

/** Null once it is known that there is no game to show. */
const opened = shallowRef<Opened | null>();

const replay = computed(() => replays.value.find(({ name }) => name === route.params.name));
/** Changes whenever another game is wanted, or a served replay is saved again. */
const source = computed(() =>
  JSON.stringify([route.params.name && (replay.value?.text ?? folder.ready), route.query.g, route.query.id]),
);

const failed = (error: SpinneretError): Lookup => ({ arrivals: [{ file: '', error }] });
const missing = (what: string): Lookup => failed(new SpinneretError('missing', `There is no such ${what}`));

async function findReplay(): Promise<Lookup | undefined> {
  if (replay.value) return { arrivals: await inbox.read(replay.value.text, replay.value.path) };
  return folder.ready ? missing('replay') : undefined;
}

async function findRecord(id: string): Promise<Lookup> {
  const saved = await library.open(id);
  if (!saved) return missing('game in this browser’s library');
  return { arrivals: [{ game: saved.game, file: '' }], record: saved.record };
}

async function findLinked(packed: string): Promise<Lookup> {
  const log = attempt(() => unpackLog(packed));
  return log instanceof SpinneretError ? failed(log) : { arrivals: await inbox.read(log, '') };
}

/** Undefined while a teacher's folder is still being read. */
async function find(): Promise<Lookup | undefined> {
  const { g, id } = route.query;
  if (route.params.name) return findReplay();
  if (id) return findRecord(String(id));
  return g ? findLinked(String(g)) : { arrivals: [] };
}

async function load(): Promise<void> {
  const wanted = source.value;
  const found = await find();
  if (!found || wanted !== source.value) return;
  const { arrivals, record } = found;
  const [arrival] = arrivals;
  if (arrivals.length === 1 && !arrival.error) {
    opened.value = { game: arrival.game, arrival, keeping: keepingOf(arrival.game, record), key: Symbol() };
    return;
  }
  if (arrivals.length > 0) inbox.arrivals = arrivals;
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
    <GameWarnings :arrival="opened.arrival" />
    <GameReview :game="opened.game" :keeping="opened.keeping" @stale="load" />
  </div>
  <OpenPanel v-else-if="opened === null" />
</template>
