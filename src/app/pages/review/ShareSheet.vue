<script setup lang="ts">
import { computed } from 'vue';
import type { Analysis } from '../../../analysis/types';
import { pathOf } from '../../../game/path';
import { packLog } from '../../../formats/share';
import { titleOf } from '../../../game/title';
import { writeLog } from '../../../formats/write';
import { attempt } from '../../../base/error';
import type { Cursor } from '../../game/cursor';
import { engineWorkers } from '../../workers/engine-workers';
import { complain } from '../../workers/live';
import { copy, download, linkTo } from '../../ui/files';
import ModalSheet from '../../ui/ModalSheet.vue';

const { cursor, analysis = undefined } = defineProps<{ cursor: Cursor; analysis?: Analysis; running: boolean }>();

const log = writeLog(cursor.game);
const title = titleOf(cursor.game);
const link = computed(() => attempt(() => linkTo(`/review?g=${packLog(log)}&m=${pathOf(cursor.node)}`)));

async function save(task: 'annotated' | 'page', extension: string): Promise<void> {
  const text = analysis && (await engineWorkers.hint.ask((engine) => engine[task](log, analysis)).catch(complain));
  if (text) download(title, extension, text);
}
</script>

<template>
  <ModalSheet title="Share and export">
    <template v-if="typeof link === 'string'">
      <div class="row">
        <input
          class="grow"
          readonly
          :value="link"
          aria-label="Link to this move"
          @focus="($event.target as HTMLInputElement).select()"
        />
        <button class="primary" @click="copy(link, 'Link')">Copy link</button>
      </div>
      <p class="quiet">The link holds the whole game, with its variations and comments, and opens at this move.</p>
    </template>
    <p v-else class="fault">{{ link.message }}. Share the log as a file.</p>
    <h3>Download</h3>
    <div class="row">
      <button @click="download(title, 'spider', log)">Log</button>
      <button :disabled="running || !analysis" @click="save('annotated', 'spider')">Annotated log</button>
      <button :disabled="running || !analysis" @click="save('page', 'html')">Offline page</button>
    </div>
    <p v-if="running" class="quiet">The last two wait for the analysis to finish.</p>
  </ModalSheet>
</template>
