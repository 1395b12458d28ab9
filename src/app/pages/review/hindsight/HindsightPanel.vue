<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '../../../../base/english';
import { type GameNode, withRevealed } from '../../../../game/tree';
import { mapCovered } from '../../../../rules/position';
import type { Hindsight } from './hindsight';
import { stepsFor } from '../lines/engine-lines';
import type { Review } from '../review';

const { review, hindsight } = defineProps<{ review: Review; hindsight: Hindsight }>();
const showsHidden = defineModel<boolean>('showsHidden', { required: true });

const isWon = computed(() => hindsight.winnable?.moves.length === 0);
const placeOf = ({ ply }: GameNode): string => (ply > 0 ? `after move ${ply}` : 'at the start');

function walkWin(): void {
  if (!hindsight.winnable) return;
  const { node, moves } = hindsight.winnable;
  // The solver has seen every card, so its line goes on past each one that shows.
  const start = mapCovered(withRevealed(node), (piece) => ({ ...piece, seen: true }));
  const reason = `The solver wins from the table ${placeOf(node)}, knowing every card. No player could be expected to.`;
  review.walk({ title: 'The winning line', from: node, start, steps: stepsFor(start, moves), reason });
}
</script>

<template>
  <div class="panel">
    <p class="quiet">This tab looks at cards that the player could not see. Nothing here changes a mark.</p>
    <label class="check"><input v-model="showsHidden" type="checkbox" />Show the face-down cards</label>
    <div role="status">
      <p v-if="hindsight.job.fault" class="fault">{{ hindsight.job.fault }}</p>
      <p v-if="isWon" class="callout">This game was won.</p>
      <p v-else-if="hindsight.winnable || hindsight.lost || hindsight.job.state === 'done'" class="callout">
        <template v-if="hindsight.winnable">
          It could still be won
          <button class="link" @click="review.cursor.goTo(hindsight.winnable.node)">
            {{ placeOf(hindsight.winnable.node) }}</button>.
        </template>
        <template v-if="hindsight.lost">
          It was proved lost
          <button class="link" @click="review.cursor.goTo(hindsight.lost)">{{ placeOf(hindsight.lost) }}</button>.
        </template>
        <template v-if="hindsight.job.state === 'done' && !hindsight.isExact">
          {{ hindsight.winnable || hindsight.lost ? 'The other moves are' : 'Whether it could be won is' }} unknown: the
          solver ran out of time, at {{ counted(hindsight.seconds, 'second') }} a move.
        </template>
      </p>
    </div>
    <p v-if="!isWon" class="row">
      <template v-if="hindsight.job.state === 'running'">
        <button @click="hindsight.job.stop()">Stop</button>
        <span v-if="hindsight.probing" class="quiet">Solving the table {{ placeOf(hindsight.probing) }}…</span>
      </template>
      <button v-else-if="hindsight.job.state !== 'done'" @click="hindsight.job.run()">
        Find the last winnable move
      </button>
      <button v-else-if="!hindsight.isExact" @click="hindsight.lookLonger()">
        Give it {{ counted(hindsight.longerSeconds, 'second') }} a move
      </button>
      <button v-if="hindsight.winnable" @click="walkWin">Play the winning line</button>
    </p>
  </div>
</template>
