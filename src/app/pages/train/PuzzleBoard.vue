<script setup lang="ts">
import { computed } from 'vue';
import { previewAll } from '../../../rules/play';
import BoardStage from '../../board/BoardStage.vue';
import GameBoard from '../../board/GameBoard.vue';
import type { Marks } from '../../board/marks';
import type { Box } from '../../storage/training/spaced-queue';
import CardText from '../../ui/CardText.vue';
import IconButton from '../../ui/IconButton.vue';
import { onShortcut } from '../../ui/keys';
import StepList from '../../ui/StepList.vue';
import { whenDue } from './labels';
import type { Puzzle } from './puzzle';
import PuzzleFacts from './PuzzleFacts.vue';
import { type Rating, ratingText } from './rating';
import { useSolving } from './solving';

const props = defineProps<{ puzzle: Puzzle; rating: Rating; box?: Box; isDaily: boolean; choiceLabel: string }>();
const emit = defineEmits<{ result: [puzzle: Puzzle, right: boolean]; next: []; choose: [] }>();

// The page makes a new board for each puzzle, so these are as things stood when it opened.
const { puzzle, rating: ratingBefore, box: boxBefore } = props;
const { origin, start, solution } = puzzle;
const isRated = origin.kind === 'mined' && !boxBefore;
const fits = [start, ...solution.map((_, made) => previewAll(start, solution.slice(0, made + 1)).position)];

const solving = useSolving(puzzle, (right) => emit('result', puzzle, right));
const { cursor, outcome, hint, result, showsSolution, steps, currentStep } = solving;
const { ArrowLeft: undo, Home: restart } = cursor.steps;

const label = computed(() => {
  if (origin.kind === 'own') return 'Your game';
  if (props.isDaily) return 'Puzzle of the day';
  return boxBefore ? 'Repeat' : undefined;
});
const change = computed(() => Math.round(props.rating.rating) - Math.round(ratingBefore.rating));

const marks = computed((): Marks => {
  if (showsSolution.value) return { lit: steps[currentStep.value]?.cards };
  const played = origin.kind === 'own' && cursor.node.ply === 0 ? origin.played : [];
  return { played, ...hint.value?.marks };
});

const isMidway = computed(() => currentStep.value > 0 && currentStep.value < steps.length);
const playOn = (): unknown => showsSolution.value && solving.playStep(isMidway.value ? currentStep.value : 0);

/** One button skips, and then leads on. A double click must not do both, or skip the next puzzle unseen. */
function goOn({ detail: clicks }: MouseEvent): void {
  if (clicks > 1) return;
  if (showsSolution.value) emit('next');
  else solving.giveUp();
}

onShortcut({
  ArrowLeft: undo,
  u: undo,
  'mod+z': undo,
  Home: restart,
  h: solving.askHint,
  ArrowRight: () => currentStep.value < steps.length && playOn(),
  n: () => showsSolution.value && emit('next'),
});
</script>

<template>
  <BoardStage fill :note-share="0.24" class="puzzle" :data-id="puzzle.id" :data-state="outcome?.state">
    <template #head>
      <div class="row top">
        <span class="eyebrow grow">{{ [start.rules.name, label].filter(Boolean).join(' · ') }}</span>
        <RouterLink class="rating" to="/progress" title="Your puzzle rating">
          <span class="quiet">Rating</span> {{ ratingText(rating) }}
        </RouterLink>
        <span v-if="change !== 0" class="chip" :class="change > 0 ? 'good' : 'bad'">
          {{ change > 0 ? '+' : '−' }}{{ Math.abs(change) }}
        </span>
        <button class="choose" aria-haspopup="dialog" @click="emit('choose')">
          <span>{{ choiceLabel }}</span>
        </button>
      </div>
      <p class="task"><CardText :text="puzzle.task" /></p>
    </template>

    <template #board="size">
      <GameBoard v-bind="size" :cursor :label="puzzle.task" :marks :fits :on-move="solving.move" />
    </template>

    <template #controls>
      <IconButton icon="undo" label="Undo" :idle="!cursor.node.parent" @click="undo" />
      <IconButton icon="first" label="Start again" :idle="!cursor.node.parent" @click="restart" />
      <button @click="showsSolution ? playOn() : solving.askHint()">
        <template v-if="showsSolution">{{ isMidway ? 'Play on' : 'Play it' }}</template>
        <template v-else>Hint</template>
      </button>
      <button class="last" :class="{ primary: showsSolution }" @click="goOn">
        <template v-if="showsSolution">Next</template>
        <template v-else>Solution</template>
      </button>
    </template>

    <div role="status" class="verdict">
      <p v-if="!outcome && cursor.node.fresh" class="quiet">The engine is judging…</p>
      <p v-else-if="outcome?.state === 'solved'" class="callout good">
        <b>Solved.</b> <CardText :text="outcome.message" />
        <template v-if="result === 'missed'"> Only a first try without help counts.</template>
      </p>
      <p v-else-if="outcome?.state === 'failed'" class="fault">
        <b>Not this way.</b> <CardText :text="outcome.message" /> {{ ' '
        }}<button class="link" @click="restart">Try again</button>
      </p>
      <p v-else-if="hint" class="callout warning"><CardText :text="hint.text" /></p>
      <p v-else-if="outcome?.message"><CardText :text="outcome.message" /></p>
    </div>
    <p v-if="!result" class="quiet">
      <template v-if="origin.kind === 'own' && origin.played.length > 0"
        >The dashed arrow is what you played.
      </template>
      <template v-if="puzzle.task.includes('suit join')"
        >A suit join is a card on the next higher card of its own suit.
      </template>
      A hint, a wrong answer or skipping to the solution counts as a miss. Undo is free until a new card shows.
      <template v-if="origin.kind === 'mined' && !isRated"
        >You have met this puzzle before, so it is not rated.</template
      >
    </p>
    <template v-if="showsSolution">
      <h2 class="eyebrow">The solution</h2>
      <StepList :steps :current="currentStep" label="The solution" @pick="solving.playStep" />
      <PuzzleFacts :id="puzzle.id" :origin :returns="box && whenDue(box, Date.now())" />
    </template>
  </BoardStage>
</template>

<style scoped>
.top {
  flex-wrap: nowrap;
}

.eyebrow {
  margin: 0;
}

h2.eyebrow {
  margin: 0.4rem 0 0.15rem;
}

.rating {
  color: inherit;
  font-weight: 600;
  font-variant-numeric: tabular-nums;
  text-decoration: none;
  white-space: nowrap;
}

.choose {
  min-height: 1.9rem;
  padding-block: 0;
  white-space: nowrap;
}

.choose span {
  max-width: 26vw;
  overflow: hidden;
  text-overflow: ellipsis;
}

.sideways .choose span {
  max-width: 4.5rem;
}

.sideways .rating .quiet {
  display: none;
}

.sideways button {
  padding-inline: 0.5rem;
}

.choose::after {
  flex: none;
  width: 0.4em;
  height: 0.4em;
  margin-top: -0.25em;
  border: solid currentColor;
  border-width: 0 1.5px 1.5px 0;
  rotate: 45deg;
  content: '';
}

.task {
  margin: 0.15rem 0 0;
  font: 600 clamp(1em, 2.4vw, 1.3rem) / 1.25 var(--serif);
}

.sideways .top {
  flex-wrap: wrap;
}

.sideways .top .eyebrow {
  flex-basis: 100%;
}

.sideways .task {
  font-size: 1.05em;
}

.sideways .choose,
.last {
  margin-left: auto;
}

.verdict > p,
.quiet {
  margin: 0 0 0.35rem;
}
</style>
