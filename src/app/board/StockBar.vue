<script setup lang="ts">
import { computed } from 'vue';
import { SUIT_NAMES } from '../../rules/card';
import { isSmall, type Position, rowsLeft } from '../../rules/position';
import { counted, listed } from '../../base/english';
import SuitSign from './SuitSign.vue';

const { position } = defineProps<{ position: Position }>();
const emit = defineEmits<{ deal: [] }>();

const rows = computed(() => rowsLeft(position));
const slots = computed(() => (isSmall(position) ? position.collected.length : position.rules.packs * 4));
const score = computed(() => `Sets collected: ${listed(position.collected.map((suit) => SUIT_NAMES[suit])) || 'none'}`);
</script>

<template>
  <div class="bar">
    <button
      v-if="rows > 0 || !isSmall(position)"
      type="button"
      class="stock"
      :aria-disabled="rows === 0 || undefined"
      @click="emit('deal')"
    >
      <span v-if="rows > 0" class="rows"><i v-for="row in Math.min(rows, 6)" :key="row" /></span>
      {{ rows > 0 ? `Deal · ${counted(rows, 'row')}` : 'No rows left' }}
    </button>
    <div class="sets" role="img" :aria-label="score" :title="score">
      <span v-for="slot in slots" :key="slot" :class="{ taken: position.collected[slot - 1] }">
        <SuitSign
          v-if="position.collected[slot - 1]"
          :suit="position.collected[slot - 1]"
          :style="{ color: `var(--face-${position.collected[slot - 1]})` }"
        />
      </span>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  height: 2.25rem;
  padding-left: 2px;
}

.stock {
  flex: none;
  min-height: 1.9rem;
  padding: 0 0.55rem 0 0.4rem;
  border-color: #fff5;
  background: #0003;
  font-size: 0.85rem;
}

.rows {
  display: flex;
  padding-right: 9px;
}

.rows i {
  width: 14px;
  height: 19px;
  margin-right: -9px;
  border: 1px solid #f6ead8;
  border-radius: 2px;
  background: var(--card-back);
}

.sets {
  display: flex;
  flex: 1;
  gap: 2px;
  justify-content: flex-end;
  min-width: 0;
}

.sets span {
  display: flex;
  flex: 0 1 17px;
  min-width: 0;
  height: 23px;
  padding: 1px;
  border: 1px solid #fff4;
  border-radius: 3px;
}

.sets .taken {
  background: var(--card);
}
</style>
