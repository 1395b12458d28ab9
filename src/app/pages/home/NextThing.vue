<script setup lang="ts">
import { COURSE } from 'virtual:course';
import { computed } from 'vue';
import { endOf } from '../../../game/tree';
import { nextLesson } from '../../../lessons/path';
import { isWon } from '../../../rules/position';
import { useFollowed } from '../../following/followed';
import { offerBackup } from '../../storage/backup-offer';
import { useLibrary } from '../../storage/games/library';
import { useProgress } from '../../storage/progress';
import { useSettings } from '../../storage/settings';
import { lastVisits } from '../../storage/visits';
import { canGoOn } from './game-in-progress';
import { type Done, nextThing } from './next-thing';

const { hasWork } = defineProps<{ hasWork: boolean }>();
const { settings } = useSettings();
const library = useLibrary();
const following = useFollowed();
const store = useProgress();
if (hasWork) void offerBackup();

const followed = computed(() => {
  const end = following.game && endOf(following.game.root);
  return end && !isWon(end.position) ? { moves: end.ply } : undefined;
});

const next = computed(() => {
  const latest = library.ownGames.at(0);
  const done: Done = {
    variant: settings.variant,
    visits: lastVisits(),
    followed: followed.value,
    latest: latest && { ...latest, canGoOn: canGoOn(latest) },
    lesson: nextLesson(COURSE, settings, store.isSolvedKey),
    lastPuzzle: Object.values(store.progress.firstTries).reduce((last, tried) => Math.max(last, tried?.at ?? 0), 0),
  };
  return nextThing(done, Date.now());
});
</script>

<template>
  <div class="panel-box next">
    <p class="eyebrow">{{ next.label }}</p>
    <h2>{{ next.title }}</h2>
    <p class="quiet text">{{ next.text }}</p>
    <p class="row">
      <RouterLink class="button primary" :to="next.to">{{ next.button }}</RouterLink>
      <RouterLink v-if="followed && next.to !== '/follow'" to="/follow">Go back to your game</RouterLink>
    </p>
  </div>
</template>

<style scoped>
h2 {
  margin-bottom: 0;
  overflow-wrap: anywhere;
}

.text {
  margin: 0.35rem 0 0.8rem;
}

.row {
  gap: 0.5rem 1rem;
  margin: 0;
}
</style>
