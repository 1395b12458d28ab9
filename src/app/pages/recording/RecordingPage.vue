<script setup lang="ts">
import { computed, onUnmounted } from 'vue';
import { useRoute } from 'vue-router';
import { useRecording } from '../../opening/recording-store';
import { usePageTitle } from '../../ui/page-title';
import GameCheck from './GameCheck.vue';
import ReadingTable from './ReadingTable.vue';
import RecordingStart from './RecordingStart.vue';

usePageTitle('A recording');
const route = useRoute();
const store = useRecording();

const checked = computed(() => store.games.find(({ time }) => `${time}` === route.query.game));
onUnmounted(() => {
  store.refusal = undefined;
});
</script>

<template>
  <ReadingTable v-if="store.reading" />
  <GameCheck v-else-if="checked && !store.refusal" :key="checked.time" :recorded="checked" />
  <div v-else-if="store.isBusy" class="page"><h1>Putting the game together…</h1></div>
  <RecordingStart v-else />
</template>
