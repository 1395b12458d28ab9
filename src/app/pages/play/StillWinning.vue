<script setup lang="ts">
// The coach's word before a game that can still well be won is given up.
import { percent } from '../../../base/english';
import { writeLogTo } from '../../../formats/write';
import { isWon } from '../../../rules/position';
import type { Cursor } from '../../game/cursor';
import { useCoaching } from '../../storage/coaching';
import { engineWorkers } from '../../workers/engine-workers';
import { useLive } from '../../workers/live';

const { cursor } = defineProps<{ cursor: Cursor }>();
const emit = defineEmits<{ stay: [] }>();
const isCoached = useCoaching();

const chance = useLive(
  () => (isCoached.value && cursor.node.ply > 0 && !isWon(cursor.node.position) ? cursor.node : undefined),
  (node) => engineWorkers.hint.ask((engine) => engine.chanceIfWinning(writeLogTo(cursor.game, node))),
);
</script>

<template>
  <div role="status">
    <p v-if="chance" class="callout warning">
      <b>You can still win this game.</b> With the engine’s play, your chance is {{ percent(chance) }}.
      <button class="link" @click="emit('stay')">Go on playing</button>
    </p>
  </div>
</template>
