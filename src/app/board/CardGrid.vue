<script setup lang="ts">
import { type Card, cardLabel, cardName, type Suit } from '../../rules/card';
import { setOf } from '../../rules/setup';

defineProps<{ suits: readonly Suit[]; possible: readonly Card[] }>();
const emit = defineEmits<{ pick: [card: Card] }>();
</script>

<template>
  <div class="suits">
    <div v-for="suit in suits" :key="suit" class="suit" :style="{ color: `var(--text-${suit})` }">
      <button
        v-for="card in setOf(suit)"
        :key="card"
        type="button"
        :disabled="!possible.includes(card)"
        :title="cardName(card)"
        @click="emit('pick', card)"
      >
        {{ cardLabel(card) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.suits {
  display: grid;
  gap: 0.4rem;
}

.suit {
  display: grid;
  grid-template-columns: repeat(13, minmax(0, 1fr));
  gap: 2px;
}

button {
  padding: 0;
  border-radius: 5px;
  font-weight: 600;
  white-space: nowrap;
}

@media (max-width: 520px) {
  .suit {
    grid-template-columns: repeat(7, minmax(0, 1fr));
  }
}
</style>
