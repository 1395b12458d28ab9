<script setup lang="ts">
import { rulesOf, VARIANT_IDS, type VariantId } from '../../rules/variant';

const variant = defineModel<VariantId>({ required: true });
</script>

<template>
  <label class="field">
    Game
    <select v-model="variant">
      <option v-for="id in VARIANT_IDS" :key="id" :value="id">{{ rulesOf(id).name }}</option>
    </select>
  </label>
</template>
