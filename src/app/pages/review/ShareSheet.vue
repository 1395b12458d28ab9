<script setup lang="ts">
import { computed } from 'vue';
import type { Level } from '../../../api/replies';
import { attempt } from '../../../base/error';
import { packLog } from '../../../formats/share';
import { writeLog } from '../../../formats/write';
import { pathOf } from '../../../game/path';
import { titleOf } from '../../../game/title';
import { copy, download, linkTo } from '../../ui/files';
import ModalSheet from '../../ui/ModalSheet.vue';
import { engineWorkers } from '../../workers/engine-workers';
import { complain } from '../../workers/live';
import AnalysisStatus from './AnalysisStatus.vue';
import type { Judging } from './judging';
import type { Review } from './review';

const { review, level } = defineProps<{ review: Review; judging: Judging; level: Level }>();
const { game, node } = review.cursor;

const log = writeLog(game);
const title = titleOf(game);
const link = computed(() => {
  const depth = level === 'deep' ? '&level=deep' : '';
  return attempt(() => linkTo(`/review?g=${packLog(log)}&m=${pathOf(node)}${depth}`));
});

async function save(task: 'annotated' | 'page', extension: string): Promise<void> {
  const { analysis } = review;
  if (!analysis) return;
  const text = await engineWorkers.hint.ask((engine) => engine[task](log, analysis)).catch(complain);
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
      <button :disabled="judging.state !== 'done'" @click="save('annotated', 'spider')">Annotated log</button>
      <button :disabled="judging.state !== 'done'" @click="save('page', 'html')">Offline page</button>
    </div>
    <p v-if="judging.state !== 'done'" class="quiet">The last two need the whole analysis.</p>
    <AnalysisStatus :review :judging />
  </ModalSheet>
</template>
