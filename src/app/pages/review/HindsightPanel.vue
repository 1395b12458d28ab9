<script setup lang="ts">
import { proxy } from 'comlink';
import { onBeforeUnmount, ref, shallowRef } from 'vue';
import type { Hindsight } from '../../../api/tasks';
import { endOf } from '../../../game/tree';
import { writeLogTo } from '../../../formats/write';
import { type Cursor, MOVE_MS } from '../../game/cursor';
import { engineWorkers } from '../../workers/engine-workers';
import { messageOf } from '../../ui/notices';
import type { Judging } from './analysis';

const { cursor } = defineProps<{ cursor: Cursor; judging: Judging }>();
const open = defineModel<boolean>('open', { required: true });

const SECONDS_EACH = 3;
const progress = ref<number>();
const result = shallowRef<Hindsight>();
const fault = ref('');
let token: object | undefined;
const stop = (): undefined => (token = progress.value = undefined);

async function ask(): Promise<void> {
  const mine = (token = {});
  [progress.value, result.value, fault.value] = [0, undefined, ''];
  const hear = (share: number): boolean => token === mine && (progress.value = share) >= 0;
  const log = writeLogTo(cursor.game, endOf(cursor.game.root));
  const found = await engineWorkers.solver
    .ask((engine) => engine.hindsight(log, SECONDS_EACH, proxy(hear)))
    .catch((error: unknown) => void (fault.value = messageOf(error)));
  if (token !== mine) return;
  result.value = found;
  stop();
}

onBeforeUnmount(() => {
  stop();
  open.value = false;
});
</script>

<template>
  <div class="hindsight">
    <p class="quiet">This tab looks at cards that the player could not see. Nothing here changes a mark.</p>
    <label class="check"><input v-model="open" type="checkbox" />Show the face-down cards</label>
    <p class="row">
      <button @click="progress === undefined ? ask() : stop()">
        {{ progress === undefined ? 'Find the last winnable move' : 'Stop' }}
      </button>
      <progress v-if="progress !== undefined" :value="progress" aria-label="Solving" />
    </p>
    <div role="status">
      <p v-if="fault" class="fault">{{ fault }}.</p>
      <div v-if="result" class="callout">
        <template v-if="result.winnable?.line.length === 0">This game was won.</template>
        <template v-else-if="result.winnable">
          It could still be won
          <button class="link" @click="cursor.goTo(judging.line[result.winnable.after])">
            {{ result.winnable.after > 0 ? `after move ${result.winnable.after}` : 'at the start' }}</button>.
        </template>
        <template v-else>The solver found no win.</template>
        <template v-if="result.lostAfter !== null">
          It was proved lost {{ result.lostAfter > 0 ? `after move ${result.lostAfter}` : 'from the start' }}.</template
        >
        <template v-if="!result.exact">
          The {{ result.lostAfter === null ? 'rest is' : 'moves between are' }} unknown: the solver ran out of
          time.</template
        >
        <div v-if="result.winnable?.line.length">
          <button
            class="link"
            @click="cursor.playLine(result.winnable.line, judging.line[result.winnable.after], MOVE_MS / 2)"
          >
            Play the winning line
          </button>
        </div>
      </div>
    </div>
  </div>
</template>
