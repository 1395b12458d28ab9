<script setup lang="ts">
import { counted } from '../../base/english';
import type { GameKind } from '../storage/games/record';
import ModalSheet from './ModalSheet.vue';

const { count = 1 } = defineProps<{ count?: number }>();
const emit = defineEmits<{ answer: [kind: GameKind] }>();
</script>

<template>
  <ModalSheet :title="count === 1 ? 'Who played this game?' : `Who played these ${counted(count, 'game')}?`">
    <p>Only your own games count in your statistics and your progress. You can change this later in the library.</p>
    <p class="row">
      <button class="primary" @click="emit('answer', 'played')">I did</button>
      <button @click="emit('answer', 'study')">Somebody else</button>
    </p>
  </ModalSheet>
</template>
