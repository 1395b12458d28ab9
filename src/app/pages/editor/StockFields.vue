<script setup lang="ts">
// The cards that are not in the columns: the stock, and the sets that have left.
import { type Suit, SUIT_NAMES, SUIT_SYMBOLS } from '../../../rules/card';
import type { Rules } from '../../../rules/variant';
import { stockSizes } from '../../opening/check-draft';
import CountField from './CountField.vue';

defineProps<{ rules: Rules; suits: readonly Suit[] }>();
const stock = defineModel<number>('stock', { required: true });
const collected = defineModel<string>('collected', { required: true });
</script>

<template>
  <div class="stock-fields">
    <label class="field">
      Deals left
      <select v-model="stock">
        <option v-for="(size, deals) in stockSizes(rules)" :key="size" :value="size">{{ deals }}</option>
      </select>
    </label>
    <label class="field">
      Cards in the stock
      <CountField v-model="stock" :step="rules.dealSkipsEmpty ? 1 : rules.columns" />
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
