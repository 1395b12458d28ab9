<script setup lang="ts">
import type { PuzzleFilter } from '../../training/next-puzzle';

defineProps<{
  lack: 'waiting' | 'none-left' | 'unknown' | 'unfetched';
  fault: string | undefined;
  choice: PuzzleFilter;
  hasMistakes: boolean;
}>();
defineEmits<{ choose: [] }>();
</script>

<template>
  <div class="page">
    <p v-if="lack === 'waiting'" class="quiet" role="status">Finding a puzzle…</p>
    <template v-else>
      <template v-if="lack === 'unknown'">
        <h2>There is no such puzzle</h2>
        <p>The link may be cut short. A puzzle from somebody’s own game opens only where that game is stored.</p>
      </template>
      <template v-else-if="lack === 'unfetched'">
        <h2>The puzzle could not be loaded</h2>
        <p>Check your connection, and reload the page.</p>
        <p class="quiet">{{ fault }}</p>
      </template>
      <template v-else-if="choice.theme === 'own' && !hasMistakes">
        <h2>No mistakes of your own yet</h2>
        <p>
          <RouterLink to="/play">Play a game</RouterLink>, or import yours in
          <RouterLink to="/library">the library</RouterLink>. Each mistake in it becomes a puzzle here.
        </p>
      </template>
      <template v-else>
        <h2>Nothing left in this choice today</h2>
        <p>Each puzzle that you have tried comes back when it is due.</p>
      </template>
      <p class="row">
        <RouterLink class="button primary" to="/train">Any puzzle</RouterLink>
        <button @click="$emit('choose')">Choose puzzles</button>
      </p>
    </template>
  </div>
</template>
