<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '../../../base/english';
import { findCertainWins } from '../../storage/games/certain-wins';
import { useLibrary } from '../../storage/games/library';
import { usePageTitle } from '../../ui/page-title';
import { mistakesToRetry } from '../../training/digest';
import HabitCard from './HabitCard.vue';
import { HABIT_GAMES, habitsIn } from '../../training/player-habits';
import { useOwnGames } from '../../training/own-games';
import PuzzleRecord from './PuzzleRecord.vue';
import TrendCard from './TrendCard.vue';
import { trendsIn } from '../../training/trends';

const HABITS_SHOWN = 3;

usePageTitle('Progress');
const library = useLibrary();
findCertainWins();
const { digests, isRead, waiting, fault } = useOwnGames();
const trends = computed(() => trendsIn(library.ownGames, digests.value));
const habits = computed(() => habitsIn(digests.value).slice(0, HABITS_SHOWN));
const habitGames = computed(() => Math.min(HABIT_GAMES, digests.value.length));
</script>

<template>
  <div class="page progress">
    <h1>Progress</h1>
    <p class="lead">From your own games and puzzles. Studies of other people’s games do not count.</p>
    <div role="status">
      <p v-if="fault" class="fault">{{ fault }}</p>
      <p v-else-if="!isRead" class="quiet">Reading your games…</p>
      <p v-else-if="waiting > 0" class="quiet">Analysing {{ counted(waiting, 'more game') }}. This page keeps up.</p>
      <p v-else-if="digests.length === 0" class="callout">
        <RouterLink to="/play">Play a game</RouterLink>, or import yours in
        <RouterLink to="/library">the library</RouterLink>. This page then shows your costliest habits, and how strongly
        you play.
      </p>
    </div>

    <template v-if="digests.length > 0">
      <h2>What to work on</h2>
      <p v-if="habits.length === 0">No habit stands out in your last {{ counted(habitGames, 'game') }}.</p>
      <template v-else>
        <p class="quiet">The ideas that cost you most in your last {{ counted(habitGames, 'game') }}.</p>
        <ol class="plain cards">
          <HabitCard v-for="habit in habits" :key="habit.idea" :habit />
        </ol>
      </template>

      <h2>How strongly you play</h2>
      <p class="quiet">
        Wins are mostly luck over a few games. Accuracy is not: it scores every choice against the engine’s, and is set
        here beside programs whose win rates are known. They play without hints or undo, so if you use those, you will
        look stronger than you are.
      </p>
      <ul class="plain cards">
        <TrendCard v-for="trend in trends" :key="trend.variant" :trend />
      </ul>
    </template>

    <h2>Puzzles</h2>
    <PuzzleRecord :mistakes="mistakesToRetry(digests)" />
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem;
}
</style>
