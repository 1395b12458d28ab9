<script setup lang="ts">
// Whether the moves that led to a frame were read rightly, or the first table was.
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { counted } from '../../../base/english';
import type { Game } from '../../../game/tree';
import type { Action } from '../../../rules/move';
import { rowsLeft } from '../../../rules/position';
import type { Answers } from '../../../vision/recording/games';
import { useFollowed } from '../../following/followed';
import LiftSelect from '../../following/LiftSelect.vue';
import CardText from '../../ui/CardText.vue';
import { type Moment, otherReadings, wordsFor } from './moments';
import OwnMovesSheet from './OwnMovesSheet.vue';

const { game, moment } = defineProps<{ game: Game; moment: Moment; isBrowsing: boolean }>();
const emit = defineEmits<{ answer: [answer: Partial<Answers>] }>();
const router = useRouter();

/** More moves than this are counted, not listed. */
const MOST_LISTED = 5;

const title = computed(() => {
  const { moves, end } = moment;
  return moves.length > 1 ? `Moves ${moves[0].ply} to ${end.ply}` : `Move ${end.ply}`;
});
const isPlaying = ref(false);

function say(actions: readonly Action[] | 'end'): void {
  isPlaying.value = false;
  emit('answer', { moves: { [moment.key]: actions } });
}

async function editStart(): Promise<void> {
  useFollowed().begin(game);
  await router.push('/editor/start');
}
</script>

<template>
  <template v-if="moment.moves.length === 0">
    <h2>
      Is this the first table, with {{ counted(rowsLeft(moment.end.position), 'deal') }} left and
      {{ counted(moment.end.position.collected.length, 'set') }} done?
    </h2>
    <p class="row">
      <button v-if="!moment.isSure" class="primary" @click="say([])">Yes</button>
      <button @click="editStart">No: correct its counts</button>
    </p>
    <LiftSelect
      v-if="isBrowsing"
      :model-value="moment.end.position.rules.lift"
      @update:model-value="emit('answer', { lift: $event })"
    />
  </template>
  <template v-else>
    <h2 v-if="moment.readings.length === 0">{{ title }}: the table was out of sight, so this is a guess.</h2>
    <h2 v-else>{{ title }}: what did you play?</h2>
    <div class="choices">
      <button aria-pressed="true" @click="say(moment.readings.at(0) ?? [])">
        <CardText
          :text="moment.moves.length > MOST_LISTED ? `Keep these ${moment.moves.length} moves` : wordsFor(moment.moves)"
        />
      </button>
      <button
        v-for="{ text, actions } in otherReadings(moment).slice(0, 2)"
        :key="text"
        aria-pressed="false"
        @click="say(actions)"
      >
        <CardText :text />
      </button>
    </div>
    <button v-if="moment.readings.length > 0" class="link" @click="isPlaying = true">Something else</button>
    <button v-else class="link" @click="say('end')">End the game before them</button>
    <OwnMovesSheet v-if="isPlaying" :game :moment @played="say" @close="isPlaying = false" />
  </template>
</template>

<style scoped>
.row {
  margin: 0.4rem 0;
}

.choices {
  display: grid;
  gap: 0.3rem;
  margin-block: 0.4rem 0.2rem;
}

.choices button {
  display: block;
  min-height: 2.75rem;
  text-align: left;
}
</style>
