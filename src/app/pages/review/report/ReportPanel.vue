<script setup lang="ts">
import { computed } from 'vue';
import type { Analysis } from '../../../../analysis/types';
import { counted } from '../../../../base/english';
import CardText from '../../../ui/CardText.vue';
import LessonLink from '../notes/LessonLink.vue';
import { FAULTS, trapPlies } from '../notes/move-marks';
import MarkSign from '../notes/MarkSign.vue';
import MoveLink from '../notes/MoveLink.vue';
import type { Review } from '../review';

const { review, analysis } = defineProps<{ review: Review; analysis: Analysis }>();

const report = computed(() => analysis.report);
const traps = computed(() => trapPlies(analysis));
const advice = computed(() => report.value.advice.filter(({ chances }) => chances > 0));
const total = computed(() => review.line.length - 1);

/** The player's doing and the cards' doing, each with the moments that it decided. */
const parts = computed(() =>
  [
    { cause: 'play', title: 'The play', text: report.value.blame },
    { cause: 'luck', title: 'The cards', text: report.value.fortune },
  ].map((part) => ({ ...part, moments: report.value.moments.filter(({ cause }) => cause === part.cause) })),
);
</script>

<template>
  <div class="panel report">
    <p v-if="analysis.moves.length < total" class="quiet">
      This covers the first {{ counted(analysis.moves.length, 'move') }} of {{ total }}.
    </p>
    <section v-if="report.focus" class="callout focus">
      <p class="eyebrow">The one thing to work on</p>
      <h2>{{ report.focus.title }}</h2>
      <p><CardText :text="report.focus.text" /></p>
      <p class="row links">
        <MoveLink v-for="ply in report.focus.moves" :key="ply" :review :ply>Move {{ ply }}</MoveLink>
        <LessonLink :lesson="report.focus.lesson" />
      </p>
    </section>
    <slot />
    <p>{{ report.story }}</p>

    <template v-for="{ cause, title, text, moments } in parts" :key="cause">
      <h2 v-if="text || moments.length > 0">{{ title }}</h2>
      <p v-if="text">{{ text }}</p>
      <p v-if="cause === 'play'" class="row links">
        <span v-for="mark in FAULTS" :key="mark.kind" :data-count="mark.kind">
          <MarkSign :mark aria-hidden="true" /> {{ mark.name }}: {{ report.counts[mark.kind] }}
        </span>
        <span v-if="report.accuracy !== null">Accuracy: {{ report.accuracy.toFixed(0) }} of 100</span>
      </p>
      <p v-for="moment in moments" :key="moment.move">
        <MoveLink :review :ply="moment.move">Move {{ moment.move }}</MoveLink
        >: <CardText :text="moment.text" />
      </p>
    </template>
    <p v-if="report.tries > 0" class="quiet">
      Tries: {{ counted(report.tries, 'move') }} taken back, and left out of every total.
    </p>

    <template v-if="traps.length > 0">
      <h2>Mixed-run traps</h2>
      <p class="row links">
        <MoveLink v-for="ply in traps" :key="ply" :review :ply>Move {{ ply }}</MoveLink>
      </p>
    </template>

    <template v-if="advice.length > 0">
      <h2>Advice kept</h2>
      <table>
        <tbody>
          <tr v-for="row in advice" :key="row.point">
            <th scope="row">
              <LessonLink :lesson="row.lesson">{{ row.advice }}</LessonLink>
            </th>
            <td class="figure">{{ row.kept }} of {{ row.chances }}</td>
          </tr>
        </tbody>
      </table>
    </template>
  </div>
</template>

<style scoped>
h2 {
  margin: 1rem 0 0.2rem;
  font-size: 1.15em;
}

.focus {
  margin-top: 0;
}

.focus h2 {
  margin-top: 0;
  font-size: 1.3em;
}

.focus .eyebrow {
  margin: 0;
}
</style>
