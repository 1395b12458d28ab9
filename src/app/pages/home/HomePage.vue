<script setup lang="ts">
// A first visit loads only the question and a board. The next thing to do needs the library and the course.
import { computedAsync } from '@vueuse/core';
import { computed, defineAsyncComponent, ref, useTemplateRef } from 'vue';
import { rulesOf } from '../../../rules/variant';
import { useProgress } from '../../storage/progress';
import { useSettings } from '../../storage/settings';
import { laterComponent } from '../../ui/after-paint';
import { usePageTitle } from '../../ui/page-title';
import FirstBoard from './FirstBoard.vue';
import GameQuestion from './GameQuestion.vue';

const PictureButton = laterComponent(() => import('../../opening/PictureButton.vue'));
const NextThing = defineAsyncComponent(() => import('./NextThing.vue'));

usePageTitle(undefined);
const { settings } = useSettings();
const { solved, drill } = useProgress().progress;

/** The library's code is fetched only if its database exists. */
async function hasGames(): Promise<boolean> {
  const databases = await indexedDB.databases();
  if (databases.some(({ name }) => name === 'spinneret')) {
    const library = (await import('../../storage/games/library')).useLibrary();
    await library.load();
    if (library.ownGames.length > 0) return true;
  }
  return localStorage.getItem('spinneret.followed') !== null;
}

// Where storage is blocked, every visit is a first one.
const isReturning = computedAsync(
  async () => (await hasGames().catch(() => false)) || solved.length + Object.keys(drill).length > 0,
);
const isChanging = ref(false);
const hasAnswered = computed(() => settings.knowsRules !== undefined);
const words = useTemplateRef('words');

/** The buttons that had the focus are about to go. */
function toggleQuestion(isOpen: boolean): void {
  isChanging.value = isOpen;
  words.value?.focus({ preventScroll: true });
}
</script>

<template>
  <div v-if="isReturning !== undefined" class="page home" :class="{ returning: isReturning }">
    <div ref="words" class="words" tabindex="-1">
      <h1>{{ isReturning ? 'Welcome back' : 'Stop losing at Spider' }}</h1>
      <p v-if="!isReturning" class="lead">Learn a short method that wins, and train it while you play.</p>
      <NextThing v-if="isReturning || hasAnswered" :has-work="isReturning" />
      <GameQuestion v-if="isChanging || !hasAnswered" @answered="toggleQuestion(false)" />
      <p v-else>
        Your game: {{ rulesOf(settings.variant).name }}.
        <button class="link" @click="toggleQuestion(true)">Change</button>
      </p>
    </div>
    <FirstBoard v-if="!isReturning" class="board" />
    <p class="row elsewhere">
      Playing in another app? <PictureButton />
      <RouterLink class="button" to="/recording">Review a recording</RouterLink>
    </p>
  </div>
</template>

<style scoped>
.home {
  display: grid;
  grid-template: 'words board' auto 'elsewhere board' 1fr / minmax(0, 5fr) minmax(0, 6fr);
  gap: 0.9rem 3rem;
  align-items: start;
  max-width: 62rem;
  padding-top: clamp(0.8rem, 3vw, 2.5rem);
}

.words {
  display: grid;
  grid-area: words;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.9rem;
  outline: none;
}

.words > *,
.elsewhere {
  margin: 0;
}

.board {
  grid-area: board;
}

.elsewhere {
  grid-area: elsewhere;
  min-height: var(--control);
}

h1 {
  font-size: clamp(1.7rem, 4vw, 2.6rem);
}

.returning {
  grid-template: 'words' 'elsewhere' / minmax(0, 1fr);
  max-width: 32rem;
}

@media (max-width: 720px) {
  .home:not(.returning) {
    grid-template: 'words' 'elsewhere' 'board' / minmax(0, 1fr);
  }

  .words {
    gap: 0.6rem;
  }

  .lead {
    font-size: 1rem;
  }
}
</style>
