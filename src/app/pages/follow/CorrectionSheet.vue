<script setup lang="ts">
// Everything that the player has entered, each with a way to correct it.
import { computed } from 'vue';
import { endOf, type Game, type GameNode } from '../../../game/tree';
import { cardLabel } from '../../../rules/card';
import type { FaceUp } from '../../../rules/position';
import type { Lift } from '../../../rules/variant';
import CardText from '../../ui/CardText.vue';
import ModalSheet from '../../ui/ModalSheet.vue';
import CardColumns from '../../following/CardColumns.vue';
import LiftSelect from '../../following/LiftSelect.vue';
import { standingMoves } from '../../following/revise';
import { moveToCopy } from '../../following/words';

const { game } = defineProps<{ game: Game; isFromPicture: boolean }>();
const emit = defineEmits<{ rename: [piece: FaceUp]; strike: [move: GameNode]; lift: [lift: Lift] }>();

const position = computed(() => endOf(game.root).position);
/** A card that was seen before an undo may be wrong too. */
const remembered = computed(() =>
  position.value.columns.map(({ down }) => down.filter(({ seen }) => seen) as FaceUp[]),
);
const columns = computed(() =>
  position.value.columns.map(({ down, up }, at) => ({
    down: down.length - remembered.value[at].length,
    cards: [...remembered.value[at], ...up],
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
    <p v-if="isFromPicture"><RouterLink class="button" to="/picture">Compare with your picture</RouterLink></p>
    <p v-else class="quiet">
      Tap a card that is wrong. For a wrong count or a missing card,
      <RouterLink to="/editor/start">correct the first table</RouterLink>.
    </p>
    <CardColumns
      :columns
      :is-marked="(part) => remembered.flat().some((piece) => piece === part)"
      mark="Face down again"
      @card="emit('rename', $event)"
    />
    <LiftSelect :model-value="position.rules.lift" @update:model-value="emit('lift', $event)" />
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
.card {
  min-height: 2rem;
  padding: 0;
  border-radius: 5px;
  font-size: 0.82rem;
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
