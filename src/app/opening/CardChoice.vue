<script setup lang="ts">
// One card, enlarged, with its likeliest readings. Any other is a tap further.
import { computed, ref } from 'vue';
import { type Card, cardLabel, SUITS } from '../../rules/card';
import { setOf } from '../../rules/setup';
import type { Box } from '../../vision';
import CardField from '../board/CardField.vue';
import CardText from '../ui/CardText.vue';
import ModalSheet from '../ui/ModalSheet.vue';
import { headOf, type Image } from './boxes';
import PictureCrop from './PictureCrop.vue';

const {
  readings,
  image = undefined,
  box = undefined,
} = defineProps<{
  column: number;
  /** The card that the table has, then the next likeliest. */
  readings: readonly Card[];
  image?: Image;
  box?: Box;
}>();
const emit = defineEmits<{ named: [card: Card] }>();

const choices = computed(() => [...new Set(readings)].slice(0, 4));
const isChoosing = ref(false);

function name(card: Card): undefined {
  isChoosing.value = false;
  emit('named', card);
}
</script>

<template>
  <div class="question">
    <PictureCrop v-if="box" class="enlarged" :image :part="headOf(box, 0.7)" :frame="box" label="The card" />
    <div class="grow">
      <h2>Column {{ column + 1 }}: which card is this?</h2>
      <div class="answers">
        <button v-for="card in choices" :key="card" :aria-pressed="card === readings[0]" @click="name(card)">
          <CardText :text="cardLabel(card)" />
        </button>
      </div>
      <button class="link" @click="isChoosing = true">None of these</button>
    </div>
    <ModalSheet v-if="isChoosing" title="Which card is this?" @close="isChoosing = false">
      <PictureCrop v-if="box" class="again" :image :part="headOf(box, 0.5)" :frame="box" label="The card" />
      <CardField :suits="SUITS" :possible="SUITS.flatMap(setOf)" placeholder="Or type it" :accept="name" />
      <slot />
    </ModalSheet>
  </div>
</template>

<style scoped>
.again {
  width: 9rem;
  height: 4.5rem;
  margin-bottom: 0.5rem;
}
</style>
