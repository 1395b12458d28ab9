<script setup lang="ts">
// The warnings of a game that has just been opened, or is unsure. It draws nothing if there are none, or once it is closed.
import { computed, defineAsyncComponent, ref } from 'vue';
import { readGames } from '../../formats/read-games';
import { writeLog } from '../../formats/write';
import { type Tag, tagValue, withTag } from '../../game/tags';
import type { Game } from '../../game/tree';
import IconButton from '../ui/IconButton.vue';
import { vScrollsByKey } from '../ui/scrolling';
import { type FileReading, useOpener } from './opener';

const RecordingNote = defineAsyncComponent(() => import('./RecordingNote.vue'));

const {
  game,
  reading = undefined,
  onRetag = undefined,
} = defineProps<{
  game: Game;
  reading?: FileReading;
  /** Changes the game's tags. Without it, the game is the one under review. */
  onRetag?: (tags: Tag[]) => unknown;
}>();
const opener = useOpener();

const isUnsure = computed(() => tagValue(game.tags, 'Unsure') !== undefined);
/** A recorded game that is in the library has its doubts in its own note. */
const isRecorded = computed(() => !onRetag && tagValue(game.tags, 'Recording') !== undefined);
const original = computed(() => opener.justOpened(game) ?? reading);
/** The warning of an `Unsure` tag stays for as long as the tag does. */
const warnings = computed(
  () =>
    original.value?.warnings ?? (isUnsure.value && !isRecorded.value ? [...readGames(writeLog(game))][0].warnings : []),
);
/** The editor holds no moves, so a game that has some is corrected in its text. */
const sketch = computed(() => (game.root.children.length ? undefined : original.value?.sketch));
const isClosed = ref(false);

function settle(): void {
  const tags = withTag(game.tags, 'Unsure', undefined);
  isClosed.value = true;
  if (onRetag) onRetag(tags);
  else void opener.retag(game, tags);
}
</script>

<template>
  <RecordingNote v-if="isRecorded" :game />
  <div v-if="warnings.length > 0 && !isClosed" class="callout warning game-warnings" role="status">
    <div v-scrolls-by-key class="grow">
      <p v-for="warning in warnings" :key="warning">{{ warning }}</p>
      <button v-if="isUnsure" class="link" @click="settle">I have checked it: remove the tag</button>
      <button v-if="sketch" class="link" @click="opener.edit(sketch, 'game')">Correct it in the editor</button>
    </div>
    <IconButton class="bare" icon="close" label="Close the warnings" @click="isClosed = true" />
  </div>
</template>

<style scoped>
.game-warnings {
  display: flex;
  align-items: start;
  max-width: 88rem;
  margin: 0.3rem auto;
  padding: 0.2rem 0 0.2rem 0.6rem;
  font-size: 0.85rem;
  line-height: 1.3;
}

.grow {
  align-self: center;
  max-height: 22dvh;
  overflow-y: auto;
}

.link {
  margin-right: 1em;
}

p {
  margin: 0.2em 0;
}
</style>
