<script setup lang="ts">
// The warnings of a game that has just been opened. It draws nothing if there are none, or once it is closed.
import { computed, ref } from 'vue';
import type { Game } from '../../game/tree';
import IconButton from '../ui/IconButton.vue';
import { vScrollsByKey } from '../ui/scrolling';
import { type FileReading, useOpener } from './opener';

const { game, reading = undefined } = defineProps<{ game: Game; reading?: FileReading }>();
const opener = useOpener();

const original = computed(() => opener.justOpened(game) ?? reading);
const warnings = computed(() => original.value?.warnings ?? []);
/** The editor holds no moves, so a game that has some is corrected in its text. */
const sketch = computed(() => (game.root.children.length ? undefined : original.value?.sketch));
const isClosed = ref(false);
</script>

<template>
  <div v-if="warnings.length > 0 && !isClosed" class="callout warning game-warnings" role="status">
    <div v-scrolls-by-key class="grow">
      <p v-for="warning in warnings" :key="warning">{{ warning }}</p>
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

p {
  margin: 0.2em 0;
}
</style>
