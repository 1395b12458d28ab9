<script setup lang="ts">
// A keyboard of cards, with a row for each suit.
import { type Card, cardLabel, cardName, rankLabel, rankOf, type Suit, SUIT_SYMBOLS } from '../../rules/card';
import { setOf } from '../../rules/setup';

/** The same in every game, with the colours in turn, so that a thumb learns its way. */
const ORDER: readonly Suit[] = ['S', 'H', 'C', 'D'];

defineProps<{ suits: readonly Suit[]; possible: readonly Card[] }>();
const emit = defineEmits<{ pick: [card: Card] }>();
</script>

<template>
  <div class="card-grid" :class="{ roomy: suits.length < 3 }">
    <div
      v-for="suit in ORDER.filter((other) => suits.includes(other))"
      :key="suit"
      class="suit"
      :style="{ color: `var(--text-${suit})` }"
    >
      <button
        v-for="card in setOf(suit)"
        :key="card"
        type="button"
        :disabled="!possible.includes(card)"
        :aria-label="cardLabel(card)"
        :title="cardName(card)"
        @click="emit('pick', card)"
      >
        <span>{{ rankLabel(rankOf(card)) }}</span><span>{{ SUIT_SYMBOLS[suit] }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.card-grid {
  display: grid;
  gap: 3px;
}

.suit {
  display: grid;
  grid-template-columns: repeat(13, minmax(0, 1fr));
  gap: 3px 1px;
}

button {
  gap: 0;
  min-width: 0;
  min-height: 2.5rem;
  padding: 0;
  border-radius: 5px;
  font-weight: 600;
  line-height: 1.1;
}

button:disabled {
  opacity: 0.25;
}

@media (max-width: 520px) {
  .card-grid:not(.roomy) button {
    flex-direction: column;
  }

  .roomy .suit {
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
  }
}

@media (max-height: 480px) {
  button {
    min-height: 2rem;
    font-size: 0.75rem;
  }
}
</style>
