<script setup lang="ts">
// What is said of the move under the cursor: its mark or its notes, and its comments.
import { computed } from 'vue';
import { stretchTo } from '../../../../game/stretch';
import { verdictText } from '../../../../wording/loss-words';
import CardText from '../../../ui/CardText.vue';
import StepList from '../../../ui/StepList.vue';
import { lineOfNote } from '../lines/engine-lines';
import type { Review } from '../review';
import { creditsOf, figuresCaption, markedMoveCaption, moveCaption } from './captions';
import CommentText from './CommentText.vue';
import MarkSign from './MarkSign.vue';
import { marksOf, notesShownOn } from './move-marks';
import MoveLink from './MoveLink.vue';
import NoteText from './NoteText.vue';
import ReasonText from './ReasonText.vue';
import TrapSequel from './TrapSequel.vue';
import VariationNote from './VariationNote.vue';

/** `isRoomy`: there is room to list the steps of a mark's line. */
const { review } = defineProps<{ review: Review; isRoomy: boolean }>();
const { cursor } = review;

const move = computed(() => review.judged(cursor.node));
/** A mark's words are about the table before its move, and are shown only with that table. */
const why = computed(() => (review.showsTableBefore ? move.value?.why : undefined));
const heading = computed(() => {
  const { node } = cursor;
  return why.value && node.parent ? markedMoveCaption(node.parent.position, why.value) : moveCaption(node);
});
const figures = computed(() =>
  move.value && why.value ? verdictText(move.value) : figuresCaption(move.value, review.chanceAt(cursor.node)),
);
const markedTrap = computed(() => move.value?.notes.find(({ trap, inWhy }) => trap && inWhy));
/** Beside a mark, what was beyond sight is only a link. */
const enginesLine = computed(() => {
  const note = move.value?.notes.find(({ kind }) => kind === 'beyond-sight');
  return note && lineOfNote(review.line[note.from], note);
});
const undo = computed(() => review.undoOf(cursor.node));
const comments = computed(() => [...(cursor.node.preface ?? []), ...cursor.owner.commentsOn(cursor.node)]);
/** A comment stands on the first move of what it explains, so it stays in view for the rest of that stretch. */
const lingering = computed(() => {
  const { parent } = cursor.node;
  if (!parent || comments.value.length > 0 || why.value) return undefined;
  return stretchTo(parent).findLast((node) => node.comments.length > 0);
});

function walkFrom(step: number): void {
  review.walk(review.betterLine);
  review.walked?.walk.goTo(step);
}
</script>

<template>
  <section class="panel notes" aria-label="This move" tabindex="0">
    <h2 class="panel-title">
      <small v-if="cursor.node.parent">{{ cursor.node.ply }}. </small>
      <CardText :text="heading" />
      <MarkSign v-for="mark in marksOf(move)" :key="mark.kind" :mark />
    </h2>
    <p class="quiet figures">{{ figures }}</p>
    <VariationNote v-if="review.departure" :review :departure="review.departure" />
    <p v-if="undo">
      <span class="chip">Try</span> Taken back at <MoveLink :review :ply="undo.ply" />, so it counts for nothing.
    </p>
    <p v-if="review.trapHurting" class="callout warning">
      The trap of <MoveLink :review :ply="review.trapHurting.ply" /> hurts now.
      <CardText :text="review.trapHurting.note.text" />
    </p>

    <template v-if="why">
      <ReasonText :review :why />
      <StepList v-if="isRoomy" :steps="why.steps" label="The better line" @pick="walkFrom" />
      <div class="row links">
        <button v-if="isRoomy" class="primary" @click="walkFrom(0)">Better line</button>
        <TrapSequel v-if="markedTrap" :review :note="markedTrap" />
        <button v-if="enginesLine" class="link" @click="review.walk(enginesLine)">{{ enginesLine.title }}</button>
      </div>
    </template>
    <p v-else-if="move?.why">
      <button class="link" @click="review.visit(cursor.node)">See why this move is marked</button>
    </p>
    <NoteText v-for="note in notesShownOn(move)" :key="note.text" :review :note />

    <CommentText v-if="!review.isWriting" :comments />
    <CommentText
      v-if="lingering"
      class="lingering"
      :comments="[`At move ${lingering.ply}: ${lingering.comments.join(' ')}`]"
    />
    <p v-if="!cursor.node.parent" class="quiet">{{ creditsOf(cursor.game) }}</p>
    <slot />
  </section>
</template>

<style scoped>
.notes {
  outline-offset: -2px;
}

h2 .mark {
  margin-left: 0.4rem;
  vertical-align: 0.1em;
}

.quiet {
  font-size: 0.93em;
}

.lingering {
  color: var(--quiet);
}

.figures {
  min-height: 1.4em;
  margin: 0;
}

.links .primary {
  margin-top: 0.3rem;
}
</style>
