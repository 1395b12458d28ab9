<script setup lang="ts">
// The cards that are not in the columns: the stock, and the sets that have left.
import { computed } from 'vue';
import { type Suit, SUIT_NAMES, SUIT_SYMBOLS } from '../../../rules/card';
import type { Rules } from '../../../rules/variant';
import { stockSizes } from './check-draft';

const { rules } = defineProps<{ rules: Rules; suits: readonly Suit[] }>();
const stock = defineModel<number>('stock', { required: true });
const collected = defineModel<string>('collected', { required: true });

const sizes = computed(() => stockSizes(rules));
const textOf = (event: Event): string => (event.target as HTMLInputElement).value;
</script>

<template>
  <div class="stock-fields">
    <label class="field">
      Deals left
      <select v-model="stock">
        <option v-for="(size, deals) in sizes" :key="size" :value="size">{{ deals }}</option>
      </select>
    </label>
    <label class="field">
      Cards in the stock
      <input
        :value="stock"
        type="number"
        inputmode="numeric"
        min="0"
        :step="rules.dealSkipsEmpty ? 1 : rules.columns"
        @input="textOf($event) && (stock = Number(textOf($event)))"
        @change="stock = Number(textOf($event))"
      />
    </label>
    <label class="field">
      Sets collected
      <input v-model="collected" placeholder="None" autocapitalize="characters" autocomplete="off" />
    </label>
    <div class="adders">
      <button
        v-for="suit in suits"
        :key="suit"
        type="button"
        :aria-label="`Add a set of ${SUIT_NAMES[suit]}`"
        :style="{ color: `var(--text-${suit})` }"
        @click="collected = `${collected} ${SUIT_SYMBOLS[suit]}`.trim()"
      >
        +{{ SUIT_SYMBOLS[suit] }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.stock-fields {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.4rem 0.5rem;
  align-items: end;
  margin-block: 0.5rem 0.75rem;
}

.field {
  margin: 0;
}

input,
select {
  width: 100%;
}

.adders {
  display: flex;
  gap: 3px;
}

.adders button {
  flex: 0 1 3rem;
  min-width: 0;
  padding: 0;
}
</style>
