<script setup lang="ts">
// Taking back a move that showed a card means one of two things, and only the player knows which.
import { computed } from 'vue';
import type { GameNode } from '../../../game/tree';
import { cardLabel } from '../../../rules/card';
import type { FaceUp } from '../../../rules/position';
import CardText from '../../ui/CardText.vue';
import ModalSheet from '../../ui/ModalSheet.vue';

const { move } = defineProps<{ move: GameNode }>();
const emit = defineEmits<{ undo: []; strike: []; rename: [piece: FaceUp] }>();

const cards = computed(() => move.shown.map(({ card }) => cardLabel(card)).join(' '));
</script>

<template>
  <ModalSheet title="Take back this move?">
    <p><CardText :text="`It showed ${cards}.`" /></p>
    <div class="choices">
      <button @click="emit('undo')">
        <b>I undid it in my game too</b><span class="quiet">Hints will use what you saw.</span>
      </button>
      <button @click="emit('strike')">
        <b>I entered the wrong move</b><span class="quiet">It goes, with what it showed.</span>
      </button>
      <button v-if="move.shown.length === 1" @click="emit('rename', move.shown[0])">
        <b>I named the wrong card</b><span class="quiet">The move stays.</span>
      </button>
    </div>
  </ModalSheet>
</template>

<style scoped>
.choices {
  display: grid;
  gap: 0.4rem;
}

.choices button {
  flex-direction: column;
  gap: 0;
  align-items: start;
  font-weight: 400;
}
</style>
