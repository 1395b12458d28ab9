<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { Game } from '../../../game/tree';
import { nodeAt, pathOf } from '../../../game/path';
import { unpackLog } from '../../../formats/share';
import { attempt, SpinneretError } from '../../../base/error';
import { Cursor } from '../../game/cursor';
import { type Slot, useLibrary } from '../../storage/games/library';
import { useFolder } from '../learn/served-folder';
import { destinationOf } from '../../ui/destination';
import GameReview from './GameReview.vue';
import { type Arrival, useInbox } from '../../opening/inbox';
import OpenPanel from '../../opening/OpenPanel.vue';
import { useReplays } from './replays';

const [route, router, library, inbox, folder, replays] = [
  useRoute(),
  useRouter(),
  useLibrary(),
  useInbox(),
  useFolder(),
  useReplays(),
];
/** Null once it is known that there is no game to show. */
const cursor = shallowRef<Cursor | null>();
/** Where the player's own moves and comments are kept. A played game is never changed: they go to a copy. */
let slot: Slot | undefined;

const replay = computed(() => replays.value.find(({ name }) => name === route.params.name));
const source = computed(() =>
  JSON.stringify([route.params.name && (replay.value?.text ?? folder.ready), route.query.g, route.query.id]),
);
const missing = (what: string): Arrival[] => [
  { file: '', error: new SpinneretError('missing', `There is no such ${what}`) },
];

async function find(): Promise<{ found?: readonly Arrival[]; kept?: Slot }> {
  const { g, id } = route.query;
  if (route.params.name)
    return {
      found: replay.value
        ? await inbox.read(replay.value.text, replay.value.path)
        : folder.ready
          ? missing('replay')
          : undefined,
    };
  if (id) {
    const saved = await library.open(String(id));
    const kept = saved?.record.kind === 'study' ? library.slotFor('study', saved.record) : undefined;
    return { found: saved ? [{ game: saved.game, file: '' }] : missing('game in this browser’s library'), kept };
  }
  const log = g && attempt(() => unpackLog(String(g)));
  return { found: log instanceof SpinneretError ? [{ error: log, file: '' }] : log ? await inbox.read(log, '') : [] };
}

function open(game: Game): Cursor {
  const opened = Cursor.on(game, { made: (edited) => edited && keep() });
  opened.goTo(nodeAt(game.root, String(route.query.m ?? 0)));
  return opened;
}

const isHere = (): boolean => route.path.startsWith('/review');
const isStaying = (): boolean => isHere() && destinationOf(router) === route.path;

async function load(): Promise<void> {
  if (!isHere() || (slot && route.query.id === slot.id.value)) return;
  const wanted = source.value;
  const { found, kept } = await find();
  if (wanted !== source.value || !found) return;
  const only = found.length === 1 && !found[0].error ? found[0].game : undefined;
  if (!only && found.length > 0) inbox.arrivals = found;
  [cursor.value, slot] = [only ? open(only) : null, kept];
}
watch(source, load, { immediate: true });

const path = computed(() => (cursor.value && cursor.value.node.ply > 0 ? pathOf(cursor.value.node) : undefined));
watch(
  () => route.query.m,
  (m) => isHere() && m !== path.value && cursor.value?.goTo(nodeAt(cursor.value.game.root, String(m ?? 0))),
);
// Browsers limit how often the address may change, so it follows only once stepping pauses.
watch(path, (m, _, onCleanup) => {
  const timer = setTimeout(() => isStaying() && cursor.value && router.replace({ query: { ...route.query, m } }), 300);
  onCleanup(() => clearTimeout(timer));
});

function keep(): void {
  if (!cursor.value) return;
  slot ??= library.slotFor('study');
  slot.save(cursor.value.game);
  if (isStaying() && route.query.id !== slot.id.value)
    void router.replace({ path: '/review', query: { id: slot.id.value, m: path.value } });
}
</script>

<template>
  <GameReview v-if="cursor" :key="cursor.key" :cursor @edited="keep" />
  <OpenPanel v-else-if="cursor === null" />
</template>
