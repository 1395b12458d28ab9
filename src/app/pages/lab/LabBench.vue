<script setup lang="ts">
// The three boards of one lab, and what the engine makes of them. A narrow screen shows one board at a time.
import { useMediaQuery, useWindowSize } from '@vueuse/core';
import { computed, ref, shallowRef, watch } from 'vue';
import { writeLogTo } from '../../../formats/write';
import type { Move } from '../../../rules/move';
import { coveredPieces, isSmall } from '../../../rules/position';
import { LIFTS } from '../../../rules/variant';
import { LEAST_ROOM, useSideways } from '../../board/room';
import CardText from '../../ui/CardText.vue';
import IconButton from '../../ui/IconButton.vue';
import { onShortcut } from '../../ui/keys';
import { askHint, useLive } from '../../workers/live';
import { conclusionOf } from './conclusions';
import type { Lab } from './three-boards';
import LabBoard from './LabBoard.vue';
import MethodPanel from './MethodPanel.vue';
import { useRace } from './race';
import RaceGraph from './RaceGraph.vue';
import RulePlan from './RulePlan.vue';
import RuleVerdict from './RuleVerdict.vue';
import SameJob from './SameJob.vue';
import ShufflePanel from './ShufflePanel.vue';
import './ways.css';

const { lab, point = undefined } = defineProps<{ lab: Lab; point?: string }>();
const emit = defineEmits<{ share: [] }>();

const isNarrow = useMediaQuery('(max-width: 900px)');
const isSideways = useSideways();
const { height } = useWindowSize();
/** The rule whose board a narrow screen shows. */
const inView = ref(0);
const shown = computed(() => (isNarrow.value ? [inView.value] : [0, 1, 2]));
/** What is left of the window's height for the cards, once the words that go with them have had theirs. */
const room = computed(() => Math.min(270, Math.max(LEAST_ROOM, height.value - (isSideways.value ? 205 : 490))));

const { tracks, job: race, clear } = useRace(lab);
const isRunning = computed(() => race.state === 'running');
const live = lab.cursors.map((cursor) =>
  useLive(
    () => (isRunning.value || cursor.playing ? undefined : cursor.node),
    (node) => askHint(cursor.game, node),
  ),
);
const hints = computed(() => live.map((hint, at) => (isRunning.value ? tracks.value[at]?.hint : hint.value)));
const allHints = computed(() => {
  const ready = live.flatMap((hint) => hint.value ?? []);
  return ready.length === LIFTS.length && lab.isLevel.value ? ready : undefined;
});

const headline = computed(() => {
  if (point && lab.nodes.every(({ ply }) => ply === 0)) return point;
  if (isRunning.value) return 'The engine is playing each board under its own rule. It sees no hidden card.';
  if (tracks.value.length > 0 && tracks.value.every(({ result }) => result))
    return tracks.value.map(({ result }, at) => `${LIFTS[at].name} was ${result}.`).join(' ');
  if (!lab.isLevel.value) return 'The boards have parted, so each rule now has a table of its own.';
  return allHints.value ? conclusionOf(allHints.value) : 'The engine is thinking…';
});

/** The last table that all three boards shared, outside a game of the engine's. It is the one to shuffle. */
const shared = shallowRef(lab.cursors[0].game.root);
watch(
  () => lab.nodes,
  ([node]) => {
    if (lab.isLevel.value && tracks.value.length === 0) shared.value = node;
  },
  { immediate: true },
);
const sharedLog = computed(() => writeLogTo(lab.cursors[0].game, shared.value));
const canShuffle = computed(() => !isSmall(shared.value.position) && coveredPieces(shared.value.position).length > 1);

/** Whatever the reader does to the boards ends the engine's game. */
function byHand(change: () => void): void {
  clear();
  change();
}
const undo = (): void => byHand(() => lab.undo());
const move = (at: number, made: Move): void => byHand(() => lab.move(lab.cursors[at], made));
const play = (at: number, line: readonly Move[]): void => byHand(() => lab.play(at, line));

function playAndShow(at: number, line: readonly Move[]): void {
  inView.value = at;
  scrollTo({ top: 0 });
  play(at, line);
}
onShortcut({ u: undo });
</script>

<template>
  <p v-if="race.fault" class="fault" role="alert">{{ race.fault }}</p>
  <p v-else class="headline" role="status"><CardText :text="headline" /></p>
  <p v-if="lab.game.root.children.length > 0" class="row forbidden">
    <span v-for="(ply, at) in lab.forbidden" :key="at">
      <template v-if="ply">
        {{ LIFTS[at].name }} first forbids
        <button class="link" @click="byHand(() => lab.showMove(ply))">move {{ ply }}</button>.
      </template>
      <template v-else>{{ LIFTS[at].name }} allows the whole game.</template>
    </span>
  </p>

  <div class="bench" :class="{ narrow: isNarrow, sideways: isNarrow && isSideways }">
    <div class="verdicts" role="group" aria-label="Lift rule">
      <RuleVerdict
        v-for="(_, at) in LIFTS"
        :key="at"
        :at
        :hint="hints[at]"
        :result="tracks[at]?.result"
        :refuses="Boolean(lab.notes.value[at]?.why)"
        :is-racing="isRunning"
        :pressed="isNarrow ? at === inView : undefined"
        @click="inView = at"
      />
    </div>
    <div class="boards">
      <LabBoard v-for="at in shown" :key="at" :lab :at :hint="live[at].value" :room @move="move(at, $event)" />
    </div>
    <div class="row controls">
      <button class="primary" @click="isRunning ? race.stop() : race.run()">
        {{ isRunning ? 'Pause' : 'Let the engine play' }}
      </button>
      <IconButton icon="undo" label="Undo" :idle="!lab.canUndo.value" @click="undo" />
      <button @click="byHand(() => lab.reset())">Reset</button>
      <button @click="emit('share')">Share</button>
      <span v-if="!isNarrow" class="quiet">
        A move on one board is made on all that allow it. Dimmed cards cannot lift, and lit ones end the best plan.
      </span>
    </div>
    <RaceGraph v-if="tracks.some(({ points }) => points.length > 1)" class="graph" :tracks />
    <div v-if="!isRunning" class="plans">
      <RulePlan
        v-for="at in shown"
        :key="at"
        :lab
        :at
        :hint="live[at].value"
        @play="play(at, $event)"
        @move="move(at, $event)"
      />
    </div>
  </div>

  <MethodPanel :lab :is-busy="isRunning" @play="playAndShow" />
  <SameJob
    v-if="allHints && allHints[0].reason !== allHints[2].reason"
    :cursor="lab.cursors[2]"
    :hint="allHints[2]"
    @play="playAndShow"
  />
  <ShufflePanel v-if="canShuffle" :key="sharedLog" :log="sharedLog" :ply="shared.ply" />
  <p class="quiet foot">
    A win chance is the engine’s estimate of how often it would win from that table, with no undo and no look at a
    hidden card. <RouterLink to="/learn/three-lift-rules">The lesson on the three rules</RouterLink> says how often each
    game is won from the start.
  </p>
</template>

<style scoped>
.headline {
  min-height: 2lh;
  max-width: 60rem;
  margin-block: 0.5rem;
  font: 1.1rem/1.4 var(--serif);
}

.forbidden {
  gap: 0 1rem;
  font-size: 0.9rem;
}

.bench {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.45rem;
}

.verdicts,
.boards,
.plans {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 1rem;
}

.narrow .verdicts {
  gap: 0.3rem;
}

.foot {
  max-width: var(--measure);
  margin-top: 1.5rem;
}

@media (max-width: 900px) {
  .headline {
    min-height: 3lh;
    margin-block: 0.35rem;
    font-size: 0.95rem;
    line-height: 1.3;
  }
}

@media (max-width: 620px) {
  .boards {
    margin-inline: calc(2px - var(--gutter));
  }
}

@media (max-height: 480px) {
  .headline {
    min-height: 0;
  }
}

.sideways {
  grid-template: 'boards verdicts' auto 'boards controls' 1fr / minmax(0, 1fr) 17rem;
}

.sideways .boards {
  grid-area: boards;
}

.sideways .verdicts {
  grid-area: verdicts;
  grid-auto-flow: row;
}

.sideways .controls {
  grid-area: controls;
  align-content: start;
}

.sideways :is(.graph, .plans) {
  grid-column: 1 / -1;
}
</style>
