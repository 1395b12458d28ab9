<script setup lang="ts">
// The table as far as it has been read, from a file or live.
import { computed, ref, watch } from 'vue';
import { clockText } from '../../../base/clock';
import { counted } from '../../../base/english';
import { readLog } from '../../../formats/read';
import { endOf } from '../../../game/tree';
import BoardStage from '../../board/BoardStage.vue';
import CardTable from '../../board/CardTable.vue';
import { usePlan } from '../../following/followed-plan';
import PlanNote from '../../following/PlanNote.vue';
import { moveToCopy } from '../../following/words';
import { Cursor } from '../../game/cursor';
import { useRecording } from '../../opening/recording-store';
import CoachNote from './CoachNote.vue';

const store = useRecording();
const isLive = computed(() => store.reading?.isLive);
const log = computed(() => store.progress?.log);
const cursor = computed(() => {
  if (!log.value) return undefined;
  const atEnd = Cursor.on(readLog(log.value));
  atEnd.node = endOf(atEnd.game.root);
  return atEnd;
});

const [hasHints, hasCoach] = [ref(false), ref(false)];
watch([hasHints, hasCoach], () => {
  store.isHelped = true;
});
const { view, showNext } = usePlan(() => (hasHints.value ? cursor.value : undefined));

const status = computed(() => {
  const { seconds = 0, length, isLost } = store.progress ?? {};
  const time = length ? `${clockText(seconds)} of ${clockText(length)}` : clockText(seconds);
  if (!cursor.value || (isLost && isLive.value)) return `${time} · Looking for the table…`;
  return `${time} · ${counted(cursor.value.node.ply, 'move')}`;
});
</script>

<template>
  <div class="wide reading">
    <BoardStage fill :note-share="0.27">
      <template #board="size">
        <CardTable
          v-if="cursor"
          v-bind="size"
          :position="cursor.node.position"
          :marks="view?.walk.marks"
          label="The table so far"
          inert
        />
        <div v-else class="bare-table" />
      </template>
      <h1>{{ isLive ? 'Watching your game' : 'Reading the recording' }}</h1>
      <progress
        v-if="!isLive"
        class="meter"
        :value="store.progress?.seconds ?? 0"
        :max="store.progress?.length"
        aria-label="Read so far"
      />
      <p class="quiet">{{ status }}</p>
      <template v-if="isLive">
        <p class="row">
          <label class="check"><input v-model="hasHints" type="checkbox" />Hints</label>
          <label class="check"><input v-model="hasCoach" type="checkbox" />Coach</label>
        </p>
        <CoachNote v-if="hasCoach && cursor" :end="cursor.node" />
        <PlanNote
          v-if="hasHints && cursor"
          :view
          :next-move="view?.walk.next && moveToCopy(cursor.node.position, view.walk.next)"
          @other="showNext"
          @hide="hasHints = false"
        />
      </template>
      <p v-else class="quiet">It stays on this device. If you cancel, the moves so far are kept.</p>
      <template #actions>
        <button :class="{ primary: isLive }" @click="store.reading?.stop()">
          {{ isLive ? 'Stop and review' : 'Cancel' }}
        </button>
      </template>
    </BoardStage>
  </div>
</template>

<style scoped>
.reading {
  padding-block: 0.4rem 0;
}

.bare-table {
  height: 100%;
  border-radius: var(--radius);
  background: var(--felt);
}

h1 {
  margin: 0 0 0.5rem;
  font: 600 1.1rem/1.3 var(--sans);
}

p {
  margin: 0.4rem 0;
}
</style>
