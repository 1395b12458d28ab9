<script setup lang="ts">
// Everything that the player has entered, each with a way to correct it.
import { computed } from 'vue';
import { endOf, type Game, type GameNode } from '../../../game/tree';
import { cardLabel } from '../../../rules/card';
import type { FaceUp } from '../../../rules/position';
import CardText from '../../ui/CardText.vue';
import ModalSheet from '../../ui/ModalSheet.vue';
import { standingMoves } from '../../following/revise';
import { moveToCopy } from './words';

const { game } = defineProps<{ game: Game }>();
const emit = defineEmits<{ rename: [piece: FaceUp]; strike: [move: GameNode] }>();

const columns = computed(() =>
  endOf(game.root).position.columns.map(({ down, up }) => ({
    unseen: down.filter(({ seen }) => !seen).length,
    // A card that was seen before an undo may be wrong too.
    remembered: down.filter(({ seen }) => seen) as FaceUp[],
    up,
  })),
);
const moves = computed(() =>
  standingMoves(game)
    .map((move, index) => ({
      move,
      number: index + 1,
      text: move.parent && move.action ? moveToCopy(move.parent.position, move.action) : '',
    }))
    .reverse(),
);
</script>

<template>
  <ModalSheet title="Correct a card or a move">
    <p class="quiet">
      Tap a card that is wrong. For a wrong count or a missing card,
      <RouterLink to="/editor/start">correct the first table</RouterLink>.
    </p>
    <div class="table">
      <div
        v-for="({ unseen, remembered, up }, column) in columns"
        :key="column"
        role="group"
        :aria-label="`Column ${column + 1}`"
      >
        <b aria-hidden="true">{{ column + 1 }}</b>
        <small class="quiet" :title="`${unseen} face down`">{{ unseen > 0 ? `(${unseen})` : '\u00A0' }}</small>
        <button
          v-for="piece in [...remembered, ...up]"
          :key="piece.id"
          class="card"
          :class="{ remembered: remembered.includes(piece) }"
          @click="emit('rename', piece)"
        >
          <CardText :text="cardLabel(piece.card)" />
        </button>
      </div>
    </div>
    <h3 v-if="moves.length > 0">Your moves, the last first</h3>
    <ul class="plain lined">
      <li v-for="{ move, number, text } in moves" :key="move.ply">
        <span class="grow">
          {{ number }}. <CardText :text />
          <span v-if="move.shown.length > 0" class="shown">
            <span class="quiet">showed</span>
            <button v-for="piece in move.shown" :key="piece.id" class="card" @click="emit('rename', piece)">
              <CardText :text="cardLabel(piece.card)" />
            </button>
          </span>
        </span>
        <button :aria-label="`Take back move ${number}`" @click="emit('strike', move)">Take back</button>
      </li>
    </ul>
  </ModalSheet>
</template>

<style scoped>
.table {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 2px;
  align-items: start;
  text-align: center;
}

.table > div {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  font-size: 0.85rem;
  line-height: 1.2;
}

.card {
  min-height: 2rem;
  padding: 0;
  border-radius: 5px;
  font-size: 0.82rem;
}

.remembered {
  border-style: dashed;
  background: var(--wash);
}

li {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  padding-block: 0.35rem;
  font-size: 0.9rem;
}

.shown {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 3px;
  align-items: center;
}

.shown .card {
  width: 2.3rem;
}
</style>
