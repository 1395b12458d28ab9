<script setup lang="ts">
// `/train` chooses a puzzle and goes to its own address, so that a reload keeps it and any puzzle can be linked to.
import { computed, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { UNTRIED } from '../../../practice/try';
import { keptTry } from '../../practice/kept';
import { useProgress } from '../../storage/progress';
import { noteTry } from '../../storage/training/progress-record';
import { jobOf } from '../../ui/job';
import { usePageTitle } from '../../ui/page-title';
import { mistakesToRetry, OWN_PREFIX } from '../../training/digest';
import { useOwnGames } from '../../training/own-games';
import { CATALOGUE } from '../../training/catalogue';
import ChoiceSheet from './ChoiceSheet.vue';
import { choiceLabel } from '../../training/labels';
import { type PuzzleFilter, choiceIn, dayNumber, narrowed, nextPuzzle, puzzleOfDay } from '../../training/next-puzzle';
import NoPuzzle from './NoPuzzle.vue';
import { openPuzzle, type Puzzle } from './puzzle';
import PuzzleBoard from './PuzzleBoard.vue';
import { ratingOf } from '../../training/rating';

const { id = '' } = defineProps<{ id?: string }>();

usePageTitle('Train');
const route = useRoute();
const router = useRouter();
const store = useProgress();
const ownGames = useOwnGames();

const choice = computed(() => choiceIn(route.query));
const mistakes = computed(() => mistakesToRetry(ownGames.digests.value));
const pool = computed(() => ({ mined: CATALOGUE, own: mistakes.value }));
const rating = computed(() => ratingOf(store.progress.firstTries));
const dailyId = (): string => puzzleOfDay(CATALOGUE, dayNumber(Date.now())).id;

const puzzle = shallowRef<Puzzle>();
const lack = ref<'waiting' | 'none-left' | 'unknown' | 'unfetched'>('waiting');
const isChoosing = ref(false);
/** Counts puzzles opened, so that the same one twice running gets a new board. */
const opening = ref(0);

function idOfNext(): string | undefined {
  const pick = (bound: number): number => Math.floor(Math.random() * bound);
  return nextPuzzle(narrowed(pool.value, choice.value), store.progress, Date.now(), pick);
}

/** Only what may turn out to be one of the player's own mistakes has to wait for their games. */
const needsOwnGames = computed(() => {
  if (id) return id.startsWith(OWN_PREFIX);
  return [undefined, 'own'].includes(choice.value.theme);
});

async function show(signal: AbortSignal): Promise<void> {
  // The address changes before the page leaves.
  if (!route.path.startsWith('/train')) return;
  if (needsOwnGames.value && !ownGames.isRead.value) return;
  if (id && id !== 'daily') {
    const opened = await openPuzzle(id, mistakes.value);
    if (signal.aborted) return;
    puzzle.value = opened;
    opening.value++;
    lack.value = needsOwnGames.value && ownGames.waiting.value > 0 ? 'waiting' : 'unknown';
    return;
  }
  const chosen = id ? dailyId() : idOfNext();
  // A puzzle that the queue brings back is tried afresh.
  if (chosen && !id) keptTry(chosen).value = UNTRIED;
  if (chosen) await router.replace({ path: `/train/${chosen}`, query: route.query });
  else {
    puzzle.value = undefined;
    lack.value = ownGames.waiting.value > 0 && needsOwnGames.value ? 'waiting' : 'none-left';
  }
}

const showing = jobOf(show);
async function update(): Promise<void> {
  await showing.run();
  if (showing.fault === undefined) return;
  puzzle.value = undefined;
  lack.value = 'unfetched';
}
watch(() => route.fullPath, update, { immediate: true, flush: 'post' });
// A game that has just been read may hold the puzzle that is wanted. One that is on the board stays there.
watch([ownGames.isRead, ownGames.waiting], () => {
  if (puzzle.value?.id !== id) update();
});

function note({ id: tried, difficulty }: Puzzle, right: boolean): void {
  noteTry(store.progress, tried, { at: Date.now(), right, difficulty });
  if (tried === dailyId()) store.progress.daily = dayNumber(Date.now());
}

function choose(chosen: PuzzleFilter): void {
  isChoosing.value = false;
  void router.push({ path: '/train', query: { ...chosen } });
}
</script>

<template>
  <div class="wide train">
    <h1 class="unseen">Train</h1>
    <PuzzleBoard
      v-if="puzzle"
      :key="opening"
      :puzzle
      :rating
      :box="store.progress.drill[puzzle.id]"
      :is-daily="puzzle.id === dailyId()"
      :choice-label="choiceLabel(choice)"
      @result="note"
      @next="choose(choice)"
      @choose="isChoosing = true"
    />
    <NoPuzzle
      v-else
      :lack
      :fault="showing.fault"
      :choice
      :has-mistakes="mistakes.length > 0"
      @choose="isChoosing = true"
    />
    <ChoiceSheet v-if="isChoosing" :choice :pool @choose="choose" @close="isChoosing = false" />
  </div>
</template>

<style scoped>
.train {
  max-width: 76rem;
  padding-block: 0.5rem 0;
}
</style>
