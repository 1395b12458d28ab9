<script setup lang="ts">
import { type Lift, LIFTS } from '../../rules/variant';

const lift = defineModel<Lift>({ required: true });
</script>

<template>
  <label class="field">
    Runs that move as one
    <select v-model="lift">
      <option v-for="rule in LIFTS" :key="rule.lift" :value="rule.lift">Of {{ rule.takes }} ({{ rule.name }})</option>
    </select>
  </label>
</template>
