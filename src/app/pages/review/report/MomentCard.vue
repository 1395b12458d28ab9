<script setup lang="ts">
// One of the moments that cost most: the table and the move that was made there, but not the better one.
import { computed } from 'vue';
import type { Report } from '../../../../analysis/types';
import CardText from '../../../ui/CardText.vue';
import { playedMarks } from '../board-view';
import type { Review } from '../review';
import TablePicture from './TablePicture.vue';

/** Second tries at marked moves. They need the engine, so the offline page has none. */
export interface Retries {
  tryMoment(ply: number): unknown;
  isSolved(ply: number): boolean;
}

const {
  review,
  moment,
  retries = undefined,
} = defineProps<{ review: Review; moment: Report['moments'][number]; retries?: Retries }>();

const table = computed(() => review.line[moment.move - 1].position);
const marks = computed(() => playedMarks(table.value, review.judged(review.line[moment.move])?.why?.played ?? []));

const show = (): void => review.visit(review.line[moment.move]);
const open = (): unknown => (retries ? retries.tryMoment(moment.move) : show());
</script>

<template>
  <li class="moment">
    <p>
      <b>Move {{ moment.move }}. </b><CardText :text="moment.text" />
    </p>
    <TablePicture :position="table" :marks :label="`The table before move ${moment.move}`" @click="open" />
    <div class="row">
      <button v-if="retries" class="primary" @click="open">Try it</button>
      <button :class="{ primary: !retries }" @click="show">See why</button>
      <span v-if="retries?.isSolved(moment.move)" class="chip good">Solved</span>
    </div>
  </li>
</template>

<style scoped>
/* Side by side, the boards are of one height and the buttons in one line. */
.moment {
  display: grid;
  grid-row: span 3;
  grid-template: subgrid / minmax(0, 1fr);
  gap: 0.4rem;
}

p {
  align-self: end;
  margin: 0;
  line-height: 1.35;
}
</style>
