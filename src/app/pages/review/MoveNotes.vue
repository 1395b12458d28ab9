<script setup lang="ts">
import { computed } from 'vue';
import { lineTo } from '../../../game/tree';
import { moveLabel } from '../../../wording/speech';
import { capitalised, percent } from '../../../base/english';
import type { Cursor } from '../../game/cursor';
import { firstOf } from '../../board/marks';
import type { Judging } from './analysis';
import { marksOf, points } from './marks';
import MarkSign from './MarkSign.vue';

const { cursor, judging } = defineProps<{ cursor: Cursor; judging: Judging }>();

const move = computed(() => judging.of(cursor.node));
const departure = computed(() => lineTo(cursor.node).find((node) => judging.line[node.ply] !== node));
const heading = computed(() => {
  const { action, parent, ply } = cursor.node;
  return action && parent ? `${ply}. ${capitalised(moveLabel(parent.position, action))}` : 'The start';
});

const figures = computed(() => {
  const chance = (cursor.node.parent ? move.value : judging.analysis?.summary)?.winChance ?? null;
  const { verdict, loss = 0, luck = 0, move: text } = move.value ?? {};
  return [
    verdict && text !== 'undo' && `${capitalised(verdict)}${loss >= 0.005 ? ` (${points(-loss)})` : ''}`,
    Math.abs(luck) >= 0.005 && `luck ${points(luck)}`,
    chance !== null && `win chance ${percent(chance)}`,
  ]
    .filter(Boolean)
    .join(' · ');
});

/** Notes that share a better line are read as one. */
const groups = computed(() => {
  const notes = move.value?.notes ?? [];
  const keys = notes.map(({ from, line }) => [from, ...line].join());
  return [...new Set(keys)].map((key) => notes.filter((_, at) => keys[at] === key));
});

/** Where the engine would have played otherwise. */
const instead = computed(() => {
  const { parent } = cursor.node;
  const first =
    parent && move.value && move.value.move !== 'undo' && move.value.best[0] !== move.value.move
      ? firstOf(parent.position, move.value.best)
      : undefined;
  return parent && first && moveLabel(parent.position, first);
});

/** Traps built earlier whose join this move undid. */
const undone = computed(() =>
  (move.value ? (judging.analysis?.moves ?? []) : []).flatMap(({ notes }, index) =>
    notes.some(({ trap }) => trap?.undoneAt === cursor.node.ply) ? [index + 1] : [],
  ),
);
</script>

<template>
  <section class="notes" aria-label="This move">
    <div class="row">
      <h2>{{ heading }}</h2>
      <MarkSign v-for="mark in marksOf(move)" :key="mark.kind" :mark />
    </div>
    <p class="quiet figures">
      {{ capitalised(figures) }}
      <template v-if="departure"
        >A variation.
        <button class="link" @click="cursor.goTo(judging.line[departure.ply])">Back to the game</button></template
      >
    </p>
    <div v-for="(group, at) in groups" :key="at" class="callout" :class="{ warning: group[0].kind !== 'good-find' }">
      <div v-for="{ kind, trap, text, lesson } in group" :key="kind + text">
        <strong v-if="trap">Mixed-run trap. </strong>{{ text }}
        <template v-if="trap?.undoneAt === null">It was never undone. </template>
        <template v-else-if="trap"
          >It was undone at
          <button class="link" @click="cursor.goTo(judging.line[trap.undoneAt ?? 0])">move {{ trap.undoneAt }}</button>.
        </template>
        <RouterLink class="lesson" :to="`/learn/${lesson}`" :aria-label="`Lesson: ${lesson.replaceAll('-', ' ')}`"
          >Lesson</RouterLink
        >
      </div>
      <div v-if="group[0].line.length > 0">
        <button class="link" @click="cursor.playLine(group[0].line, judging.line[group[0].from])">
          Play the better line
        </button>
      </div>
    </div>
    <p v-for="ply in undone" :key="ply">
      This undoes the trap built at
      <button class="link" @click="cursor.goTo(judging.line[ply])">move {{ ply }}</button>.
    </p>
    <p v-if="instead && move" class="instead">
      The engine would have played
      <button class="link" @click="cursor.playLine(move.best, cursor.node.parent)">{{ instead }}</button>.
    </p>
  </section>
</template>

<style scoped>
.notes {
  font-size: 0.92rem;
  line-height: 1.4;
}

h2 {
  margin: 0;
  font: 600 1rem/1.4 var(--sans);
}

.figures {
  min-height: 1.4em;
  margin: 0;
}

.callout > * + * {
  margin-top: 0.25rem;
}

.lesson {
  font-size: 0.8rem;
}

.instead {
  margin: 0.3rem 0 0;
}
</style>
