<script setup lang="ts">
// One card, enlarged, with its likeliest readings. Any other is a tap further.
import { computed, ref } from 'vue';
import { type Card, cardLabel, SUITS } from '../../../rules/card';
import { setOf } from '../../../rules/setup';
import CardField from '../../board/CardField.vue';
import type { CheckedCard } from '../../opening/picture-check';
import CardText from '../../ui/CardText.vue';
import ModalSheet from '../../ui/ModalSheet.vue';
import { headOf } from './boxes';
import PictureCrop from './PictureCrop.vue';

const { seen } = defineProps<{ seen: CheckedCard; column: number }>();
const emit = defineEmits<{ named: [card: Card]; remove: []; add: [] }>();

const choices = computed(() => [...new Set([seen.card, ...seen.readings])].slice(0, 4));
const isChoosing = ref(false);
</script>

<template>
  <PictureCrop v-if="seen.box" class="enlarged" :part="headOf(seen.box, 0.7)" :frame="seen.box" label="The card" />
  <div class="grow">
    <h2>Column {{ column + 1 }}: which card is this?</h2>
    <div class="answers">
      <button v-for="card in choices" :key="card" :aria-pressed="card === seen.card" @click="emit('named', card)">
        <CardText :text="cardLabel(card)" />
      </button>
    </div>
    <button class="link" @click="isChoosing = true">None of these</button>
  </div>
  <ModalSheet v-if="isChoosing" title="Which card is this?" @close="isChoosing = false">
    <PictureCrop v-if="seen.box" class="again" :part="headOf(seen.box, 0.5)" :frame="seen.box" label="The card" />
    <CardField
      :suits="SUITS"
      :possible="SUITS.flatMap(setOf)"
      placeholder="Or type it"
      :accept="(card) => void emit('named', card)"
    />
    <p class="row">
      <button @click="emit('remove')">There is no such card</button>
      <button @click="emit('add')">A card is missing before it</button>
    </p>
  </ModalSheet>
</template>

<style scoped>
.again {
  width: 9rem;
  height: 4.5rem;
  margin-bottom: 0.5rem;
}
</style>
