<script setup lang="ts">
// A component, so that the cards need not wait for this code.
import type { Cursor } from '../../game/cursor';
import { useSounds } from './sounds';

const { cursor } = defineProps<{ cursor: Cursor }>();
useSounds(cursor);
</script>

<template>
  <slot />
</template>
