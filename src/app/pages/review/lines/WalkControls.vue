<script setup lang="ts">
// The buttons under the board while it shows a line in place of the game.
import type { Walk } from '../../../practice/walk';
import IconButton from '../../../ui/IconButton.vue';
import type { Review } from '../review';

defineProps<{ review: Review; walk: Walk }>();
</script>

<template>
  <IconButton icon="back" label="Previous step" :idle="!walk.place?.made" @click="walk.back()" />
  <button :class="{ primary: walk.next }" :aria-disabled="!walk.next" @click="walk.forward()">Next step</button>
  <button @click="review.endWalk()">Back to the game</button>
</template>
