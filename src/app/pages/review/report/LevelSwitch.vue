<script setup lang="ts">
import type { Level } from '../../../../api/replies';

const level = defineModel<Level>({ required: true });
</script>

<template>
  <button v-if="level === 'quick'" class="link" @click="level = 'deep'">Look deeper</button>
  <button v-else class="link" @click="level = 'quick'">Back to quick</button>
</template>
