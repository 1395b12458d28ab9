<script lang="ts">
// A lesson's first board does not wait for the code of its exercises. That loads when one comes near, or soon after.
import { useIntersectionObserver, useTimeoutFn } from '@vueuse/core';
import { type Component, shallowRef, useTemplateRef } from 'vue';

const SOON_MS = 2000;
/** Shared, so that later lessons have their full height at once. */
const loaded = shallowRef<Component>();

async function load(): Promise<void> {
  loaded.value = (await import('./ExerciseBoard.vue')).default;
}
</script>

<script setup lang="ts">
useTimeoutFn(load, SOON_MS);
useIntersectionObserver(useTemplateRef('waiting'), ([entry]) => entry.isIntersecting && load(), { rootMargin: '50%' });
</script>

<template>
  <component :is="loaded" v-if="loaded" />
  <p v-else ref="waiting" class="quiet">Loading the exercise…</p>
</template>

<style scoped>
p {
  min-height: 24rem;
  text-align: center;
}
</style>
