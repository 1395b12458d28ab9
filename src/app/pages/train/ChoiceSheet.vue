<script setup lang="ts">
import { computed, ref } from 'vue';
import { PUZZLE_VARIANTS, type Theme, THEME_IDS, THEMES } from '../../../lessons/puzzles/themes';
import { rulesOf } from '../../../rules/variant';
import { useProgress } from '../../storage/progress';
import ModalSheet from '../../ui/ModalSheet.vue';
import { dueLabel } from '../../training/labels';
import { type PuzzleFilter, dueToday, narrowed, type Pool } from '../../training/next-puzzle';

const { choice, pool } = defineProps<{ choice: PuzzleFilter; pool: Pool }>();
const emit = defineEmits<{ choose: [choice: PuzzleFilter]; close: [] }>();

const store = useProgress();
const variant = ref(choice.variant);
const variants = computed(() => [...new Set([...PUZZLE_VARIANTS, ...pool.own.map((mistake) => mistake.variant)])]);
const due = dueLabel(dueToday(pool, store.progress, Date.now()));

function optionFor(
  theme: PuzzleFilter['theme'],
  name: string,
): { theme: PuzzleFilter['theme']; name: string; count: number } {
  const { mined, own } = narrowed(pool, { theme, variant: variant.value });
  return { theme, name, count: mined.length + own.length };
}
const ofKind = (kind: Theme['kind']): ReturnType<typeof optionFor>[] =>
  THEME_IDS.filter((id) => THEMES[id].kind === kind).map((id) => optionFor(id, THEMES[id].name));

const groups = computed(() => [
  { title: '', options: [optionFor(undefined, 'All puzzles'), optionFor('own', 'Your mistakes')] },
  { title: 'Technique: reach the goal', options: ofKind('technique') },
  { title: 'Judgement: find the best plan', options: ofKind('judgement') },
]);
</script>

<template>
  <ModalSheet title="Choose puzzles" @close="emit('close')">
    <p>
      <template v-if="due">Due today: {{ due }}. </template>
      <RouterLink to="/train/daily" @click="emit('close')">Puzzle of the day</RouterLink>
    </p>
    <label class="field">
      Game
      <select v-model="variant">
        <option :value="undefined">Every game</option>
        <option v-for="id in variants" :key="id" :value="id">{{ rulesOf(id).name }}</option>
      </select>
    </label>
    <template v-for="{ title, options } in groups" :key="title">
      <h3 v-if="title" class="eyebrow">{{ title }}</h3>
      <div class="options">
        <button
          v-for="{ theme, name, count } in options"
          :key="name"
          :class="{ primary: theme === choice.theme }"
          :aria-pressed="theme === choice.theme"
          :disabled="count === 0 && theme !== 'own'"
          @click="emit('choose', { theme, variant })"
        >
          {{ name }} <small>{{ count }}</small>
        </button>
      </div>
    </template>
    <p class="quiet">
      Your rating chooses the next puzzle. Difficulties come from how much a program has to search, not from people, so
      the rating compares only with your own.
    </p>
  </ModalSheet>
</template>

<style scoped>
h3 {
  margin: 0.9rem 0 0.35rem;
}

.options {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
  gap: 0.35rem;
}

.options button {
  justify-content: space-between;
  padding-inline: 0.6rem;
  line-height: 1.2;
  text-align: left;
}

small {
  color: inherit;
}
</style>
