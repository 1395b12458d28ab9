<script setup lang="ts">
import { computed, ref } from 'vue';
import { tagValue } from '../../../game/tags';
import { titleOf } from '../../../game/title';
import type { Cursor } from '../../game/cursor';
import { usePageTitle } from '../../ui/page-title';
import type { Judging } from './analysis';
import ShareSheet from './ShareSheet.vue';

const { cursor, judging } = defineProps<{ cursor: Cursor; judging: Judging }>();
const { tags, root } = cursor.game;
const title = titleOf(cursor.game);
const facts = [tagValue(tags, 'Title') && root.position.rules.name, tagValue(tags, 'Player')]
  .filter(Boolean)
  .join(' · ');
const sharing = ref(false);
const done = computed(() => judging.analysis?.moves.length ?? 0);
const total = computed(() => judging.line.length - 1);
usePageTitle(title);
</script>

<template>
  <div class="row head" :data-analysis="judging.running ? 'running' : 'done'">
    <h1>{{ title }}</h1>
    <span class="quiet grow">{{ facts }}</span>
    <template v-if="judging.running">
      <progress :value="done" :max="total || 1" aria-label="Analysing" />
      <button class="link" @click="judging.stop()">Stop</button>
    </template>
    <button v-else-if="done < total" class="link" @click="judging.run(judging.level)">Finish the analysis</button>
    <button v-else-if="judging.level === 'quick' && total > 0" class="link" @click="judging.run('deep')">
      Look deeper
    </button>
    <button class="link" @click="sharing = true">Share</button>
    <ShareSheet
      v-if="sharing"
      :cursor
      :analysis="judging.analysis"
      :running="judging.running"
      @close="sharing = false"
    />
  </div>
</template>

<style scoped>
.head {
  gap: 0 0.9rem;
  align-items: baseline;
  font-size: 0.9rem;
}

h1 {
  max-width: 100%;
  margin: 0;
  overflow: hidden;
  font-size: 1.15rem;
  line-height: 1.6;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.grow {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

progress {
  align-self: center;
  width: 5rem;
}

@media (max-width: 520px) {
  h1 {
    flex-basis: 100%;
  }
}
</style>
