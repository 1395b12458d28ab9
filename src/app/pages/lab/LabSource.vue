<script setup lang="ts">
import { nextTick, ref, useTemplateRef, watch } from 'vue';
import { type Game, numberedGame } from '../../../game/tree';
import { wholeGame } from '../../../formats/read';
import { rulesOf } from '../../../rules/variant';
import { type Replay, useReplays } from '../../content/replays';
import FileButton from '../../ui/FileButton.vue';
import { bytesOf } from '../../ui/files';
import ModalSheet from '../../ui/ModalSheet.vue';
import { faultText } from '../../ui/notices';

const { load } = defineProps<{ load: (game: Game) => Promise<void> }>();
const replays = useReplays();
const deal = ref('1');
const text = ref('');
const fault = ref('');
const alert = useTemplateRef('alert');
watch(alert, () => alert.value?.scrollIntoView({ block: 'nearest' }));

/** Reading every replay only to name it would be slow. */
const titleIn = ({ name, text: log }: Replay): string => /^\[Title "(.+)"\]$/m.exec(log)?.[1] ?? name;

async function offer(file: string, make: () => Game | Promise<Game>): Promise<void> {
  fault.value = '';
  await nextTick();
  try {
    await load(await make());
  } catch (error) {
    fault.value = faultText(file, error);
  }
}

async function read(source: string | Uint8Array): Promise<Game> {
  const [reading] = (await import('../../../formats/import')).readAnything(source);
  return wholeGame(reading);
}
</script>

<template>
  <ModalSheet title="Load into the lab">
    <form class="row" @submit.prevent="offer('', () => numberedGame(rulesOf('spider'), deal))">
      <label class="check grow">Deal<input v-model="deal" class="grow" autocomplete="off" /></label>
      <button>Load the deal</button>
    </form>
    <h3>A recorded game</h3>
    <div class="row">
      <button v-for="replay in replays" :key="replay.name" @click="offer(replay.name, () => read(replay.text))">
        {{ titleIn(replay) }}
      </button>
    </div>
    <h3>Your own game, position or screenshot</h3>
    <textarea v-model="text" class="log" rows="4" aria-label="Log" spellcheck="false" />
    <p class="row">
      <button @click="offer('', () => read(text))">Load the log</button>
      <FileButton @files="([file]) => offer(file.name, () => bytesOf(file).then(read))">Choose a file</FileButton>
    </p>
    <p v-if="fault" ref="alert" class="fault" role="alert">{{ fault }}</p>
  </ModalSheet>
</template>
