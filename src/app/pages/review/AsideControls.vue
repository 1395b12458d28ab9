<script setup lang="ts">
// The buttons under the board while it shows a line or a comparison. The way back is always the last.
import IconButton from '../../ui/IconButton.vue';
import SegmentSwitch from '../../ui/SegmentSwitch.vue';
import { SIDES } from './end-tables';
import type { Aside, Review } from './review';

defineProps<{ review: Review; aside: Aside; isRoomy: boolean; inPractice: boolean }>();
</script>

<template>
  <template v-if="aside.kind === 'walk'">
    <IconButton icon="back" label="Previous step" :idle="aside.walk.made === 0" @click="aside.walk.back()" />
    <button
      :class="{ primary: !aside.walk.isOver }"
      :aria-disabled="aside.walk.isOver || undefined"
      @click="aside.walk.forward()"
    >
      Next step
    </button>
  </template>
  <SegmentSwitch
    v-else-if="!isRoomy"
    :model-value="aside.side"
    label="Table shown"
    :options="SIDES"
    @update:model-value="review.compare(aside.about, $event)"
  />
  <button @click="review.closeAside()">{{ inPractice ? 'Back to practice' : 'Back to the game' }}</button>
</template>
