<script setup lang="ts">
import type { Analysis } from '../../analysis/types';
import { titleOf } from '../../game/title';
import type { Game } from '../../game/tree';
import { Review } from '../pages/review/review';
import ReviewStage from '../pages/review/ReviewStage.vue';
import { download } from '../ui/files';
import NoticeList from '../ui/NoticeList.vue';

const { game, analysis } = defineProps<{ game: Game; analysis: Analysis; log: string }>();

const review = Review.of(game);
review.analysis = analysis;
</script>

<template>
  <main>
    <ReviewStage :review>
      <template #tools>
        <button class="link" title="To open in Spinneret" @click="download(titleOf(game), 'spider', log)">
          Save the log
        </button>
      </template>
    </ReviewStage>
  </main>
  <NoticeList />
</template>
