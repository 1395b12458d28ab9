<script setup lang="ts">
import { computed, ref } from 'vue';
import { isTaughtIn, PUZZLE_VARIANTS, type Theme, THEME_IDS, THEMES } from '../../../lessons/puzzles/themes';
import { rulesOf } from '../../../rules/variant';
import { useProgress } from '../../storage/progress';
import { useSettings } from '../../storage/settings';
import { dueLabel } from '../../training/labels';
import { dueToday, type Pool, type PuzzleFilter } from '../../training/next-puzzle';
import { puzzleGameFor } from '../../training/puzzle-game';
import ModalSheet from '../../ui/ModalSheet.vue';

const { choice, pool } = defineProps<{ choice: PuzzleFilter; pool: Pool }>();
const emit = defineEmits<{ choose: [choice: PuzzleFilter]; close: [] }>();

const store = useProgress();
const ownGame = puzzleGameFor(useSettings().settings.variant);
const game = ref(puzzleGameFor(choice.variant ?? ownGame));
/** An address with no variant follows the player's own game. */
const variant = computed(() => (game.value === ownGame ? undefined : game.value));
const due = computed(() => dueLabel(dueToday(pool, store.progress, Date.now())));

type Option = { theme: PuzzleFilter['theme']; name: string };
const ofKind = (kind: Theme['kind']): Option[] =>
  THEME_IDS.filter((id) => THEMES[id].kind === kind && isTaughtIn(id, game.value)).map((theme) => ({
    theme,
    name: THEMES[theme].name,
  }));

const groups = computed((): { title: string; options: Option[] }[] => [
  {
    title: '',
    options: [
      { theme: undefined, name: 'Mixed, as in a game' },
      { theme: 'own', name: 'Your mistakes' },
    ],
  },
  { title: 'One idea', options: ofKind('best') },
  { title: 'Drills with a goal', options: ofKind('technique') },
]);
const isChosen = (theme: Option['theme']): boolean => theme === choice.theme && !choice.idea;
</script>

<template>
  <ModalSheet title="Choose puzzles" @close="emit('close')">
    <p>
      <template v-if="due">Due today: {{ due }}. </template>
      <RouterLink :to="{ path: '/train/daily', query: { variant } }" @click="emit('close')"
        >Puzzle of the day</RouterLink
      >
    </p>
    <label class="field">
      Game
      <select v-model="game">
        <option v-for="id in PUZZLE_VARIANTS" :key="id" :value="id">{{ rulesOf(id).name }}</option>
      </select>
    </label>
    <template v-for="{ title, options } in groups" :key="title">
      <h3 v-if="title" class="eyebrow">{{ title }}</h3>
      <div class="options">
        <button
          v-for="{ theme, name } in options"
          :key="name"
          :class="{ primary: isChosen(theme) }"
          :aria-pressed="isChosen(theme)"
          @click="emit('choose', { theme, variant })"
        >
          {{ name }}
        </button>
      </div>
    </template>
    <p class="quiet">
      Your rating chooses the next puzzle. It compares only with your own, since no person has rated the puzzles.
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
  justify-content: start;
  padding-inline: 0.6rem;
  line-height: 1.2;
  text-align: left;
}
</style>
