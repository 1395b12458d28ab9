<script setup lang="ts">
// `/train` chooses a puzzle and goes to its own address, so that a reload keeps it and any puzzle can be linked to.
import { computed, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { PuzzleEntry } from '../../../lessons/puzzles/puzzle-file';
import { UNTRIED } from '../../../practice/try';
import { keptTry } from '../../practice/kept';
import { useProgress } from '../../storage/progress';
import { useSettings } from '../../storage/settings';
import { noteTry } from '../../storage/training/progress-record';
import { entriesOf } from '../../training/catalogue';
import { OWN_PREFIX } from '../../training/digest';
import { useDigests } from '../../training/digest-store';
import { choiceLabel } from '../../training/labels';
import * as queue from '../../training/next-puzzle';
import { keepDigestsFresh } from '../../training/own-games';
import { puzzleGameFor } from '../../training/puzzle-game';
import { ratingOf } from '../../training/rating';
import { jobOf } from '../../ui/job';
import { usePageTitle } from '../../ui/page-title';
import ChoiceSheet from './ChoiceSheet.vue';
import NoPuzzle from './NoPuzzle.vue';
import { openPuzzle, type Puzzle } from './puzzle';
import PuzzleBoard from './PuzzleBoard.vue';

const { id = '' } = defineProps<{ id?: string }>();

usePageTitle('Train');
const route = useRoute();
const router = useRouter();
const store = useProgress();
const { settings } = useSettings();
const digested = useDigests();

const choice = computed(() => queue.choiceIn(route.query));
const rating = computed(() => ratingOf(store.progress.firstTries));
/** The lists that the choice of a puzzle takes. */
const mined = shallowRef<readonly PuzzleEntry[]>([]);
const dailyId = ref<string>();

const puzzle = shallowRef<Puzzle>();
const lack = ref<'waiting' | 'none-left' | 'unknown' | 'unfetched'>('waiting');
const isChoosing = ref(false);
/** Counts puzzles opened, so that the same one twice running gets a new board. */
const opening = ref(0);
/** The first puzzle never waits for the player's games. What they hold joins the queue as it is read. */
const hasLooked = ref(false);
const catchingUp = keepDigestsFresh(() => hasLooked.value);

/** What the queue chose last, and the tables that it chose and that did not open, as when their game is deleted. */
let lastChosen: string | undefined;
const gone = new Set<string>();

function poolFor(wanted: queue.PuzzleFilter): queue.Pool {
  const own = digested.own.filter((table) => !gone.has(table.id));
  return queue.narrowed({ mined: mined.value, own }, wanted, settings.variant, store.progress.drill);
}

async function loadLists(): Promise<void> {
  const game = puzzleGameFor(choice.value.variant ?? settings.variant);
  const variants = queue.variantsFor(choice.value, settings.variant, store.progress.drill, Date.now());
  mined.value = await entriesOf([game, ...variants]);
  const ofGame = mined.value.filter(({ variant }) => variant === game);
  dailyId.value = queue.puzzleOfDay(ofGame, queue.dayNumber(Date.now())).id;
}

async function goToNext(): Promise<void> {
  const pick = (bound: number): number => Math.floor(Math.random() * bound);
  lastChosen = id ? dailyId.value : queue.nextPuzzle(poolFor(choice.value), store.progress, Date.now(), pick);
  // A puzzle that the queue brings back is tried afresh.
  if (lastChosen && !id) keptTry(lastChosen).value = UNTRIED;
  if (lastChosen) return void (await router.replace({ path: `/train/${lastChosen}`, query: route.query }));
  showNone(choice.value.theme === 'own', 'none-left');
}

function showNone(mayBeInOwnGames: boolean, reason: typeof lack.value): void {
  puzzle.value = undefined;
  lack.value = mayBeInOwnGames && catchingUp.isBusy ? 'waiting' : reason;
  hasLooked.value = true;
}

async function show(signal: AbortSignal): Promise<void> {
  // The address changes before the page leaves.
  if (!route.path.startsWith('/train')) return;
  await Promise.all([loadLists(), digested.read()]);
  if (signal.aborted) return;
  if (!id || id === 'daily') return goToNext();
  const isOwn = id.startsWith(OWN_PREFIX);
  const opened = await openPuzzle(id, digested.own);
  if (signal.aborted) return;
  if (!opened && isOwn && id === lastChosen) {
    gone.add(id);
    return void (await router.replace({ path: '/train', query: route.query }));
  }
  if (!opened) return showNone(isOwn, 'unknown');
  puzzle.value = opened;
  opening.value++;
  hasLooked.value = true;
}

const showing = jobOf(show);
async function update(): Promise<void> {
  await showing.run();
  if (showing.fault !== undefined) showNone(false, 'unfetched');
}
watch(() => route.fullPath, update, { immediate: true, flush: 'post' });
// A game that has just been read may hold the puzzle that is wanted.
watch([() => digested.own, () => catchingUp.isBusy], () => !puzzle.value && showing.state === 'done' && update());

function note({ id: tried, difficulty, step }: Puzzle, right: boolean): void {
  noteTry(store.progress, tried, { at: Date.now(), right, difficulty, step });
  if (tried === dailyId.value) store.progress.daily = queue.dayNumber(Date.now());
}

function choose(chosen: queue.PuzzleFilter): void {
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
      :is-daily="puzzle.id === dailyId"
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
      :has-mistakes="digested.own.length > 0"
      @choose="isChoosing = true"
    />
    <ChoiceSheet v-if="isChoosing" :choice :pool="poolFor({})" @choose="choose" @close="isChoosing = false" />
  </div>
</template>

<style scoped>
.train {
  max-width: 76rem;
  padding-block: 0.5rem 0;
}
</style>
