<script setup lang="ts">
import { isWon } from '../../../rules/position';
import type { Cursor } from '../../game/cursor';
import type { Coach } from './coach';
import type { ShownHint } from './hints';
import { useOutlook } from './outlook';

const { cursor, hint = undefined } = defineProps<{ cursor: Cursor; coach: Coach; hint?: ShownHint; review: string }>();
const outlook = useOutlook(cursor);
const FINISH_MS = 140;
</script>

<template>
  <div class="talk" role="status">
    <div v-if="coach.warning.value" class="callout warning row">
      <span class="grow">{{ coach.warning.value.text }}</span>
      <button class="primary" @click="coach.takeBack">Take it back</button>
      <button @click="coach.playOn">Play on</button>
    </div>
    <div v-else-if="isWon(cursor.node.position)" class="callout row">
      <strong class="grow">You won.</strong>
      <RouterLink class="button primary" :to="review">Review</RouterLink>
    </div>
    <div v-else-if="hint" class="callout row">
      <span class="grow">{{ hint.text }}</span>
      <button v-if="hint.plan" @click="cursor.playLine(hint.plan)">Play it</button>
    </div>
    <div v-else-if="outlook?.finish" class="callout row">
      <span class="grow">The win is certain.</span>
      <button class="primary" @click="cursor.playLine(outlook.finish, cursor.node, FINISH_MS)">Auto-finish</button>
    </div>
    <div v-else-if="outlook?.deadEnd" class="callout warning row">
      <span class="grow">{{ outlook.deadEnd }}</span>
      <RouterLink class="button primary" :to="review">Review</RouterLink>
    </div>
  </div>
</template>

<style scoped>
.callout {
  margin: 0;
  padding-block: 0.3rem;
  font-size: 0.92rem;
  line-height: 1.35;
}

.callout .grow {
  min-width: min(9rem, 100%);
}
</style>
