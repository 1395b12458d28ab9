<script setup lang="ts">
// A frame of the recording beside the table that was read from it. It asks about each doubt in turn, or, where the
// address names a move, shows that move to be corrected.
import { useElementSize } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { clockText } from '../../../base/clock';
import { counted } from '../../../base/english';
import { readLog } from '../../../formats/read';
import { cardLabel } from '../../../rules/card';
import type { Answers, RecordedCard, RecordedGame } from '../../../vision/recording/games';
import CardTable from '../../board/CardTable.vue';
import { arrowsFor } from '../../board/marks';
import { FRAME, LEAST_ROOM } from '../../board/room';
import CardChoice from '../../opening/CardChoice.vue';
import CheckLayout from '../../opening/CheckLayout.vue';
import PictureCrop from '../../opening/PictureCrop.vue';
import { useRecording } from '../../opening/recording-store';
import CardText from '../../ui/CardText.vue';
import IconButton from '../../ui/IconButton.vue';
import { useNotices } from '../../ui/notices';
import { doubtsIn, momentsOf, type Question } from './moments';
import MoveQuestion from './MoveQuestion.vue';
import { useShot } from './shot';

const { recorded } = defineProps<{ recorded: RecordedGame }>();
const route = useRoute();
const router = useRouter();
const store = useRecording();

const game = computed(() => readLog(recorded.log));
const moments = computed(() => momentsOf(recorded, game.value));
const doubts = computed(() => doubtsIn(moments.value));
const isBrowsing = computed(() => route.query.m !== undefined);
const tapped = shallowRef<RecordedCard>();

const asked = computed((): Question => {
  if (!isBrowsing.value && doubts.value.length > 0) return doubts.value[0];
  const all = moments.value;
  return { moment: all.find(({ end }) => end.ply >= Number(route.query.m)) ?? all[all.length - 1], card: tapped.value };
});
const moment = computed(() => asked.value.moment);
const seen = computed(() => asked.value.card?.seen);
const shot = useShot(() => seen.value?.time ?? moment.value.time);
const cardShot = computed(() => (shot.value?.seconds === seen.value?.time ? shot.value : undefined));

const marks = computed(() => {
  const shifts = moment.value.moves.flatMap(({ action }) => arrowsFor(action));
  return asked.value.card ? { lit: [asked.value.card.id] } : { columns: shifts.flatMap(({ from, to }) => [from, to]) };
});

const place = computed(() => moments.value.indexOf(moment.value));
function goTo(at: number): void {
  tapped.value = undefined;
  if (moments.value[at]) void router.replace({ query: { ...route.query, m: moments.value[at].end.ply } });
}

async function answer(given: Partial<Answers>): Promise<void> {
  if (store.isBusy) return;
  const before = recorded.moves.length;
  await store.answer(given);
  tapped.value = undefined;
  const lost = before - recorded.moves.length;
  const action = { label: 'Undo', run: store.takeBack };
  if (recorded.warning && lost > 0)
    useNotices().say({ text: `That leaves out ${counted(lost, 'later move')}.`, action });
}

watch(
  () => !isBrowsing.value && !store.isBusy && doubts.value.length === 0,
  async (isDone) => {
    if (!isDone) return;
    await router.replace({ query: {} });
    if (store.isPlain) await store.review(recorded);
  },
  { immediate: true },
);

const { height } = useElementSize(useTemplateRef('table'));
</script>

<template>
  <CheckLayout title="Check the recording">
    <template #picture>
      <PictureCrop
        v-if="shot"
        preserveAspectRatio="xMidYMin"
        :image="shot"
        :part="
          moment.moves.length > 0 || asked.card ? shot.table : { x: 0, y: 0, width: shot.width, height: shot.height }
        "
        :frame="cardShot && seen?.box"
        :label="`The recording at ${clockText(shot.seconds)}`"
      />
    </template>
    <template #table>
      <div ref="table" class="filling">
        <CardTable
          :position="moment.end.position"
          :marks
          :room="Math.max(LEAST_ROOM, Math.floor(height - FRAME))"
          label="The table as it was read"
          inert
        />
      </div>
    </template>
    <p class="row quiet status">
      <template v-if="isBrowsing">
        <IconButton icon="back" label="Earlier move" :disabled="place === 0" @click="goTo(place - 1)" />
        <IconButton
          icon="forward"
          label="Later move"
          :disabled="place === moments.length - 1"
          @click="goTo(place + 1)"
        />
      </template>
      <span class="grow"
        >{{ clockText(moment.time)
        }}<template v-if="doubts.length > 0"> · {{ counted(doubts.length, 'doubt') }}</template></span
      >
      <button
        v-if="(store.recording?.answers.length ?? 0) > 1"
        class="link"
        :disabled="store.isBusy"
        @click="store.takeBack"
      >
        Undo
      </button>
      <button class="link" :disabled="store.isBusy" @click="store.review(recorded, isBrowsing ? moment.end.ply : 0)">
        Go to the review
      </button>
    </p>
    <div :key="asked.card?.key ?? moment.key" :aria-busy="store.isBusy">
      <CardChoice
        v-if="asked.card"
        :column="asked.card.column"
        :readings="asked.card.readings"
        :image="cardShot"
        :box="seen?.box"
        @named="answer({ cards: { [asked.card.key]: $event } })"
      />
      <MoveQuestion v-else :game :moment :is-browsing @answer="answer" />
      <p v-if="isBrowsing && !asked.card && moment.cards.length > 0" class="row cards">
        <span class="quiet">Tap a wrong card:</span>
        <button v-for="card in moment.cards" :key="card.key" @click="tapped = card">
          <CardText :text="`${cardLabel(card.readings[0])}${card.isSure ? '' : '?'}`" />
        </button>
      </p>
    </div>
  </CheckLayout>
</template>

<style scoped>
.filling {
  height: 100%;
}

.status {
  margin: 0 0 0.3rem;
}

.cards {
  gap: 3px;
  max-height: 5rem;
  margin: 0.4rem 0 0;
  overflow-y: auto;
}

.cards button {
  min-width: 2.5rem;
  padding: 0;
}

[aria-busy='true'] {
  opacity: 0.6;
}
</style>
