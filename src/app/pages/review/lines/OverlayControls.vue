<script setup lang="ts">
// The buttons under the board while it shows a line or a comparison. The way back is always the last.
import IconButton from '../../../ui/IconButton.vue';
import SegmentSwitch from '../../../ui/SegmentSwitch.vue';
import { SIDES } from './end-tables';
import type { Overlay, Review } from '../review';

defineProps<{ review: Review; overlay: Overlay; isRoomy: boolean }>();
</script>

<template>
  <template v-if="overlay.kind === 'walk'">
    <IconButton icon="back" label="Previous step" :idle="!overlay.walk.place?.made" @click="overlay.walk.back()" />
    <button :class="{ primary: overlay.walk.next }" :aria-disabled="!overlay.walk.next" @click="overlay.walk.forward()">
      Next step
    </button>
  </template>
  <SegmentSwitch
    v-else-if="!isRoomy"
    :model-value="overlay.side"
    label="Table shown"
    :options="SIDES"
    @update:model-value="review.compare(overlay.about, $event)"
  />
  <button @click="review.closeOverlay()">Back to the game</button>
</template>
