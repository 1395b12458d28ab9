<script setup lang="ts">
import { COURSE } from 'virtual:course';
import { computed } from 'vue';
import { capitalised, counted } from '../../../base/english';
import { nextLesson } from '../../../lessons/path';
import { useFollowed } from '../../following/followed';
import PictureButton from '../../opening/PictureButton.vue';
import { offerBackup } from '../../storage/backup-offer';
import { useLibrary } from '../../storage/games/library';
import { useProgress } from '../../storage/progress';
import { useSettings } from '../../storage/settings';
import { mistakesToRetry } from '../../training/digest';
import { habitsIn } from '../../training/player-habits';
import { useOwnGames } from '../../training/own-games';
import { CATALOGUE } from '../../training/catalogue';
import { dueLabel } from '../../training/labels';
import { dayNumber, dueToday } from '../../training/next-puzzle';
import { ratingOf, ratingText } from '../../training/rating';
import { canGoOn } from './game-in-progress';
import HomeTile from './HomeTile.vue';

const library = useLibrary();
const followed = useFollowed();
const store = useProgress();
const { settings } = useSettings();
const { digests, isRead, waiting, fault } = useOwnGames();
void offerBackup();

const latest = computed(() => library.ownGames.at(0));
const lesson = computed(() => nextLesson(COURSE, settings, store.isSolvedKey));
const habit = computed(() => habitsIn(digests.value).at(0));
const due = computed(() =>
  dueToday({ mined: CATALOGUE, own: mistakesToRetry(digests.value) }, store.progress, Date.now()),
);
const dueCount = computed(() => due.value.repeats + due.value.mistakes);
const isDailyDone = computed(() => store.progress.daily === dayNumber(Date.now()));
</script>

<template>
  <div class="page home">
    <h1>Welcome back</h1>
    <p class="row elsewhere">
      Playing in another app?
      <PictureButton />
      <RouterLink v-if="followed.game" class="button" to="/follow">Go back to your game</RouterLink>
    </p>
    <ul class="plain tiles">
      <HomeTile v-if="latest && canGoOn(latest)" label="Game in progress" :title="latest.title">
        {{ counted(latest.moves, 'move') }} so far.
        <template #actions>
          <RouterLink class="button primary" :to="`/play?id=${latest.id}`">Carry on</RouterLink>
          <RouterLink class="button" :to="`/review?id=${latest.id}`">Review it</RouterLink>
        </template>
      </HomeTile>
      <HomeTile v-else label="Play" title="A new deal">
        {{
          latest ? `Your last game was ${latest.title}.` : 'To move a card, drag it, or tap it and then its new column.'
        }}
        <template #actions>
          <RouterLink class="button primary" to="/play">Play a game</RouterLink>
          <RouterLink v-if="latest" class="button" :to="`/review?id=${latest.id}`">Review the last</RouterLink>
        </template>
      </HomeTile>

      <HomeTile
        label="Puzzles"
        :title="dueCount > 0 ? `${counted(dueCount, 'puzzle')} due today` : 'Nothing due today'"
      >
        {{ dueCount > 0 ? capitalised(dueLabel(due)) : 'New puzzles are waiting' }}. Your rating:
        {{ ratingText(ratingOf(store.progress.firstTries)) }}
        <template #actions>
          <RouterLink class="button" :class="{ primary: dueCount > 0 }" to="/train">Train</RouterLink>
          <RouterLink class="button" to="/train/daily">Puzzle of the day{{ isDailyDone ? ' (tried)' : '' }}</RouterLink>
        </template>
      </HomeTile>

      <HomeTile label="Next lesson" :title="lesson?.title ?? 'The course is done'">
        {{ lesson?.summary ?? 'You have solved every exercise.' }}
        <template #actions>
          <RouterLink v-if="lesson" class="button" :to="`/learn/${lesson.slug}`">Read it</RouterLink>
          <RouterLink class="button" to="/learn">All lessons</RouterLink>
        </template>
      </HomeTile>

      <HomeTile v-if="habit" label="The habit to work on" :title="habit.title">
        {{ habit.advice }}
        <template #actions>
          <RouterLink class="button" to="/progress">See your examples</RouterLink>
          <RouterLink class="button" :to="`/train?theme=${habit.theme}`">Puzzles on it</RouterLink>
        </template>
      </HomeTile>
      <HomeTile
        v-else
        label="The habit to work on"
        :title="!isRead || waiting > 0 ? 'Reading your games…' : 'None yet'"
      >
        {{ fault ?? 'As you play, the mistake that costs you most shows here.' }}
        <template #actions><RouterLink class="button" to="/progress">Your progress</RouterLink></template>
      </HomeTile>
    </ul>
  </div>
</template>

<style scoped>
.home {
  max-width: 54rem;
}

.elsewhere {
  margin-bottom: 1rem;
}

.tiles {
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
}
</style>
