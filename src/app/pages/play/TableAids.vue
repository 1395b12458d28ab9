<script setup lang="ts">
// The settings that matter most in a game, offered beside the table where there is room for them.
import { useSettings } from '../../storage/settings';

const { settings } = useSettings();

const AIDS = [
  { key: 'coach', name: 'Coach', does: 'Stops you after a costly move, and says why.' },
  { key: 'dim', name: 'Show what lifts', does: 'Dims the cards that cannot move.' },
  { key: 'count', name: 'Card count', does: 'How many of each rank are still unseen.' },
  { key: 'sound', name: 'Sound', does: 'Quiet taps and chimes.' },
] as const;
</script>

<template>
  <div class="aids">
    <p class="eyebrow">At your table</p>
    <label v-for="{ key, name, does } in AIDS" :key="key">
      <input v-model="settings[key]" type="checkbox" />
      <span
        >{{ name }}<small>{{ does }}</small></span
      >
    </label>
  </div>
</template>

<style scoped>
.aids {
  margin-top: 1rem;
}

label {
  display: flex;
  gap: 0.6rem;
  padding-block: 0.4rem;
  font-size: 0.9rem;
  font-weight: 500;
  line-height: 1.3;
  cursor: pointer;
}

small {
  display: block;
}

@media (max-width: 899px), (max-height: 480px) {
  .aids {
    display: none;
  }
}
</style>
