<script setup lang="ts">
import type { Level } from '../../../api/replies';
import { attempt } from '../../../base/error';
import { readLog } from '../../../formats/read';
import { packLog } from '../../../formats/share';
import { writeLog } from '../../../formats/write';
import { pathOf } from '../../../game/path';
import { titleOf } from '../../../game/title';
import { copy, download, linkTo } from '../../ui/files';
import ModalSheet from '../../ui/ModalSheet.vue';
import { engineWorkers } from '../../workers/engine-workers';
import { complain } from '../../workers/live';
import AnalysisStatus from './report/AnalysisStatus.vue';
import type { Judging } from './report/judging';
import { useReplays } from '../../content/replays';
import type { Review } from './review';

/** What a chat message holds. */
const LONGEST_LINK = 2000;

const { review, level } = defineProps<{ review: Review; judging: Judging; level: Level }>();
const { game, node } = review.cursor;

const log = writeLog(game);
const title = titleOf(game);
const place = [!review.showsSummary && `m=${pathOf(node)}`, level === 'deep' && 'level=deep'];
const linkAt = (path: string, ...query: string[]): string =>
  linkTo([path, [...query, ...place].filter(Boolean).join('&')].filter(Boolean).join('?'));
const linkWith = (text: string) => attempt(() => linkAt('/review', `g=${packLog(text)}`));

function withoutComments(): string {
  const bare = readLog(log);
  const nodes = [bare.root];
  for (const each of nodes) {
    Object.assign(each, { comments: [], preface: [] });
    nodes.push(...each.children);
  }
  return writeLog(bare);
}

const replay = useReplays().value.find(({ isShipped, text }) => isShipped && writeLog(readLog(text)) === log);
const link = replay ? linkAt(`/review/${encodeURIComponent(replay.name)}`) : linkWith(log);
const isLong = typeof link !== 'string' || link.length > LONGEST_LINK;
const shorter = isLong && linkWith(withoutComments());

async function save(task: 'annotated' | 'page', extension: string): Promise<void> {
  const { analysis } = review;
  if (!analysis) return;
  const text = await engineWorkers.hint.ask((engine) => engine[task](log, analysis)).catch(complain);
  if (text) download(task === 'annotated' ? `${title} annotated` : title, extension, text);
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
      <p v-if="isLong" class="quiet">At {{ link.length }} characters, this link is too long for some chat messages.</p>
      <p v-else class="quiet">
        The link opens the whole game, with its variations and comments, at
        {{ review.showsSummary ? 'its summary' : 'this move' }}.
      </p>
    </template>
    <p v-else class="fault">{{ link.message }}. Share the log as a file.</p>
    <button v-if="typeof shorter === 'string' && shorter !== link" @click="copy(shorter, 'Link')">
      Copy it without comments ({{ shorter.length }} characters)
    </button>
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
