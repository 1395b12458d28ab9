<script setup lang="ts">
// Asks what a card that was named wrongly really is.
import { computed } from 'vue';
import type { Game } from '../../../game/tree';
import { type Card, cardLabel } from '../../../rules/card';
import type { FaceUp } from '../../../rules/position';
import CardField from '../../board/CardField.vue';
import ModalSheet from '../../ui/ModalSheet.vue';
import { possibleCards } from '../../following/revise';

const { game, piece } = defineProps<{ game: Game; piece: FaceUp }>();
const emit = defineEmits<{ named: [card: Card] }>();

const possible = computed(() => possibleCards(game, piece.id));

function accept(card: Card): string | undefined {
  if (!possible.value.includes(card)) return `This game holds no other ${cardLabel(card)}.`;
  emit('named', card);
  return undefined;
}
</script>

<template>
  <ModalSheet :title="`What should ${cardLabel(piece.card)} be?`">
    <CardField :suits="game.root.position.rules.suits" :possible placeholder="Or type it" :accept />
  </ModalSheet>
</template>
