<script setup lang="ts">
import { computed, onBeforeUnmount, reactive, ref, watch } from 'vue';
import { lineAsGame, endOf, lineTo } from '../../../game/tree';
import { moveLabel } from '../../../wording/speech';
import { Cursor } from '../../game/cursor';
import { lineLabel } from '../../board/marks';
import { drawCards } from '../../game/unknown-cards';
import { askAnswer, useLive } from '../../workers/live';
import type { Judging } from './analysis';
import { mistakePlies } from './marks';
import { passes } from './practice';
import { endsPlan } from '../../../rules/play';

const { cursor, judging } = defineProps<{ cursor: Cursor; judging: Judging }>();
/** The board on which a mistake is retried, apart from the game's own tree. */
const trial = defineModel<Cursor | undefined>('trial', { required: true });

const plies = computed(() => mistakePlies(judging.analysis));
const index = ref(0);
const ply = computed(() => plies.value.at(index.value));
const flagged = computed(() => (ply.value ? judging.analysis?.moves[ply.value - 1] : undefined));
const played = computed(() => {
  const { parent, action } = judging.line[ply.value ?? 0];
  return parent && action && moveLabel(parent.position, action);
});
const solved = reactive(new Set<number>());
const isShowing = ref(false);

function retry(): Cursor | undefined {
  const next = ply.value
    ? Cursor.on(lineAsGame(cursor.game, judging.line[ply.value - 1]), { draw: drawCards })
    : undefined;
  next?.goTo(endOf(next.game.root));
  isShowing.value = false;
  return (trial.value = next);
}
watch(ply, retry, { immediate: true });
onBeforeUnmount(() => (trial.value = undefined));

function show(): void {
  retry()?.playLine(flagged.value?.best ?? []);
  isShowing.value = true;
}

const tried = computed(() =>
  trial.value && ply.value && !isShowing.value ? lineTo(trial.value.node).slice(ply.value - 1) : [],
);
const end = computed(() => tried.value.find(endsPlan));
// A try that has gone wrong for good may never reach a new card, so every move is judged.
const answer = useLive(
  () => end.value ?? tried.value.at(-1),
  (node) => askAnswer(cursor.game, node, (ply.value ?? 1) - 1),
);
const passed = computed(() => end.value && answer.value && flagged.value && passes(answer.value, flagged.value));
watch(passed, (now) => now && ply.value && solved.add(ply.value));
</script>

<template>
  <div class="practice">
    <h2>Learn from your mistakes</h2>
    <p v-if="!flagged">
      {{
        judging.running ? 'The engine is still looking for mistakes.' : 'This game has no mistake or blunder to retry.'
      }}
    </p>
    <template v-else>
      <p class="quiet">Mistake {{ index + 1 }} of {{ plies.length }} · {{ solved.size }} solved</p>
      <p>
        At move {{ ply }} you played <strong>{{ played }}</strong>, which cost
        {{ Math.round(flagged.loss * 100) }} points. Find a better plan, and play it up to the next new card or set.
      </p>
      <div role="status">
        <p v-if="isShowing" class="callout">The engine’s plan: {{ lineLabel(flagged.best) }}</p>
        <p v-else-if="passed" class="callout">Solved: that is as good as the engine’s plan.</p>
        <p v-else-if="answer && (end || !answer.sound)" class="fault">
          Not yet. {{ answer.sound ? 'That is no better than the move in the game.' : answer.why }}
        </p>
        <p v-else-if="end" class="quiet">The engine is judging…</p>
      </div>
      <p class="row">
        <button @click="retry">Try again</button>
        <button @click="show">Show the plan</button>
        <button v-if="plies.length > 1" :class="{ primary: passed }" @click="index = (index + 1) % plies.length">
          Next
        </button>
      </p>
    </template>
  </div>
</template>

<style scoped>
h2 {
  margin: 0.6rem 0 0;
  font-size: 1.1rem;
}
</style>
