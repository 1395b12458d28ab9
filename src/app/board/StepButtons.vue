<script setup lang="ts">
import IconButton from '../ui/IconButton.vue';
import type { Cursor } from '../game/cursor';

defineProps<{ cursor: Cursor }>();
</script>

<template>
  <IconButton
    class="far-step"
    icon="first"
    label="Go to the start"
    :idle="!cursor.node.parent"
    @click="cursor.steps.Home()"
  />
  <IconButton
    class="one-step"
    icon="back"
    label="Step back"
    :idle="!cursor.node.parent"
    @click="cursor.steps.ArrowLeft()"
  />
  <IconButton
    class="one-step"
    icon="forward"
    label="Step forward"
    :idle="!cursor.next"
    @click="cursor.steps.ArrowRight()"
  />
</template>
