<script setup lang="ts">
// The one board that asks a question: the task, the cards, the buttons, and the ruling, the hint or the solution.
import { unrefElement, useEventListener } from '@vueuse/core';
import { computed, defineAsyncComponent, useTemplateRef, watch } from 'vue';
import { isFinished } from '../../practice/try';
import BoardStage from '../board/BoardStage.vue';
import { CARRIER } from '../board/carrier';
import GameBoard from '../board/GameBoard.vue';
import type { Marks } from '../board/marks';
import CardText from '../ui/CardText.vue';
import IconButton from '../ui/IconButton.vue';
import { runShortcut } from '../ui/keys';
import type { Attempt } from './attempt';
import { marksFor } from './walk';

const StepList = defineAsyncComponent(() => import('../ui/StepList.vue'));

const {
  attempt,
  marks = {},
  onNext = undefined,
  finished = false,
} = defineProps<{
  attempt: Attempt;
  /** Above the task. */
  label: string;
  /** Drawn while no hint or solution is. */
  marks?: Marks;
  /** With a listener it is one of a series: it fills the page, and ends with its solution and a way on. */
  onNext?: () => unknown;
  /** Counts the question as finished, though it is neither solved nor given up. */
  finished?: boolean;
}>();

defineSlots<{
  /** Beside the label. */
  head?(): unknown;
  controls?(): unknown;
  /** Under the ruling. `isQuiet`: there is no ruling, hint or solution to read. */
  default?(now: { isQuiet: boolean }): unknown;
  /** Under the solution. */
  finished?(): unknown;
}>();

const { question, cursor, tried } = attempt;
const fill = onNext !== undefined;
if (fill) void attempt.loadHelp();
const isDone = computed(() => fill && (finished || isFinished(tried.value)));
const showsSolution = computed(() => isDone.value || attempt.showsSolution);
const state = computed(() => attempt.ruling?.state ?? (attempt.hasEnded ? 'judging' : 'open'));
const hint = computed(() => (state.value === 'open' && !showsSolution.value ? attempt.hint : undefined));
const message = computed(() => hint.value?.text ?? attempt.ruling?.message ?? '');

const drawn = computed((): Marks => {
  if (showsSolution.value) return attempt.solution.marks;
  const { about, lit, columns, restOfStep } = hint.value ?? {};
  return lit || columns ? { lit, columns, ...(about === 'move' && marksFor(restOfStep?.[0])) } : marks;
});

const isMidway = computed(() => attempt.movesMade > 0 && attempt.solution.next !== undefined);
const playOn = (): void => (isMidway.value ? attempt.solution.forward() : attempt.solution.play(0));
const askHint = (): unknown => isDone.value || attempt.askHint();

/** One button gives up, and then leads on. A double click must not do both, or skip the next question unseen. */
async function goOn({ detail: clicks }: MouseEvent): Promise<unknown> {
  if (clicks > 1) return;
  if (isDone.value) return onNext?.();
  await attempt.showSolution();
  if (!fill) attempt.solution.playOn('rest');
}

const undo = (): void => attempt.undo();
const keys = {
  ArrowLeft: undo,
  u: undo,
  'mod+z': undo,
  Home: () => attempt.restart(),
  End: () => (showsSolution.value ? attempt.solution.goTo(attempt.solution.steps.length) : attempt.resume()),
  h: askHint,
  ArrowRight: () => showsSolution.value && attempt.solution.current < attempt.solution.steps.length && playOn(),
  n: () => isDone.value && onNext?.(),
};

const stage = useTemplateRef('stage');
const root = computed(() => unrefElement(stage));
useEventListener(fill ? document.body : root, 'keydown', (event: KeyboardEvent) => runShortcut(event, keys));

// An answer is brought into view, unless the reader is busy elsewhere on the page or has only just reloaded it.
let isInUse = false;
function noteTouch({ target }: Event): void {
  isInUse = root.value?.contains(target as Node) ?? false;
}
useEventListener(['pointerdown', 'keydown'], noteTouch, { capture: true });
function showAnswer(): void {
  root.value?.querySelector('.stage-note')?.scrollTo(0, 0);
  if (!fill && isInUse) root.value?.scrollIntoView({ block: 'nearest' });
}
watch([message, () => state.value === 'solved'], (now) => now.some(Boolean) && showAnswer(), { flush: 'post' });
</script>

<template>
  <BoardStage ref="stage" :fill :note-share="0.24" class="question" :data-state="state">
    <template #head>
      <div class="row top">
        <span class="eyebrow grow">{{ label }}</span>
        <slot name="head" />
      </div>
      <p class="task"><CardText :text="question.task" /></p>
    </template>

    <template #board="size">
      <GameBoard
        v-bind="size"
        :cursor
        :label="question.task"
        :marks="drawn"
        :fits="attempt.solution.tables"
        :carrier="question.goal.best && !question.mostMoves ? CARRIER : undefined"
        @move="(...moves) => attempt.move(...moves)"
      />
    </template>

    <template #controls>
      <IconButton icon="undo" label="Undo" :idle="attempt.movesMade === 0" @click="undo" />
      <IconButton icon="first" label="Start again" :idle="attempt.movesMade === 0" @click="attempt.restart()" />
      <button @click="isDone ? playOn() : askHint()">{{ isDone ? `Play ${isMidway ? 'on' : 'it'}` : 'Hint' }}</button>
      <button class="last" :class="{ primary: isDone }" @click="goOn">{{ isDone ? 'Next' : 'Solution' }}</button>
      <span v-if="question.mostMoves" class="quiet count">{{ attempt.movesMade }} of {{ question.mostMoves }}</span>
      <slot name="controls" />
    </template>

    <div role="status" class="verdict">
      <p v-if="state === 'judging'" class="quiet">The engine is judging…</p>
      <p v-else-if="state === 'solved'" class="callout good">
        <b>{{ attempt.isOwn() ? 'Solved.' : 'That is the solution.' }}</b> <CardText :text="message" />
      </p>
      <p v-else-if="state === 'failed'" class="fault">
        <b>Not this way.</b> <CardText :text="message" />{{ ' ' }}
        <button class="link" @click="attempt.restart()">Try again</button>
      </p>
      <p
        v-else-if="message && (!showsSolution || attempt.isOwn())"
        :class="{ 'callout warning': hint || attempt.ruling?.answer }"
      >
        <CardText :text="message" />
      </p>
    </div>
    <slot :is-quiet="state === 'open' && !message && !showsSolution" />
    <template v-if="showsSolution && attempt.help">
      <p class="eyebrow">The solution</p>
      <StepList
        :steps="attempt.solution.steps"
        :current="attempt.solution.current"
        label="The solution"
        @pick="attempt.solution.play($event)"
      />
      <slot name="finished" />
    </template>
  </BoardStage>
</template>

<style scoped>
.top {
  flex-wrap: nowrap;
}

.sideways .top {
  flex-wrap: wrap;
}

.top .eyebrow {
  margin: 0;
}

.sideways .top .eyebrow {
  flex-basis: 100%;
}

.task {
  margin: 0;
  font-weight: 600;
}

.fill .task {
  margin-top: 0.15rem;
  font: 600 clamp(1em, 2.4vw, 1.3rem) / 1.25 var(--serif);
}

.sideways .task {
  font-size: 1.05em;
}

.sideways button {
  padding-inline: 0.5rem;
}

.fill .last,
.count {
  margin-left: auto;
}

.fill :deep(.stage-note) {
  font-size: 0.93em;
  line-height: 1.4;
}

.verdict > p,
:slotted(p) {
  margin: 0 0 0.35rem;
}
</style>
