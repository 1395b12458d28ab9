<script setup lang="ts">
// What is said of the move under the cursor: its verdict, its reason, its notes and its comments.
import { computed } from 'vue';
import { counted } from '../../../../base/english';
import { stretchTo } from '../../../../game/stretch';
import { tagValue } from '../../../../game/tags';
import { moveLabel } from '../../../../wording/speech';
import CardText from '../../../ui/CardText.vue';
import { figuresBefore, figuresCaption, moveCaption } from './captions';
import CommentText from './CommentText.vue';
import { betterLineOf, stepsFor } from '../lines/engine-lines';
import { marksOf } from './move-marks';
import MarkSign from './MarkSign.vue';
import MoveLink from './MoveLink.vue';
import NoteText from './NoteText.vue';
import ReasonText from './ReasonText.vue';
import type { Review } from '../review';
import VariationNote from './VariationNote.vue';

const { review } = defineProps<{ review: Review }>();
const { cursor } = review;

const move = computed(() => review.judged(cursor.node));
const figures = computed(() => {
  const { node } = cursor;
  if (move.value && node.parent && review.showsTableBefore)
    return figuresBefore(move.value, review.chanceAt(node.parent));
  return figuresCaption(move.value, review.chanceAt(node));
});
/** The notes that add something to the main reason. A trap's always does: it says what became of the trap. */
const details = computed(() => (move.value?.why ? move.value.notes.filter(({ inWhy, trap }) => !inWhy || trap) : []));
const undo = computed(() => review.undoOf(cursor.node));
const comments = computed(() => [...(cursor.node.preface ?? []), ...cursor.owner.commentsOn(cursor.node)]);
/** A comment stands on the first move of what it explains, so it stays in view for the rest of that stretch. */
const lingering = computed(() => {
  const { parent } = cursor.node;
  if (!parent || comments.value.length > 0) return undefined;
  return stretchTo(parent).findLast((node) => node.comments.length > 0);
});
const credits = computed(() => {
  const named = ['Player', 'Annotator'].map((name) => tagValue(cursor.game.tags, name));
  return [cursor.game.root.position.rules.name, ...named].filter(Boolean).join(' · ');
});

/** How many moves before this one its better line starts. */
const lead = computed(() => cursor.node.ply - 1 - (betterLineOf(move.value)?.from ?? cursor.node.ply - 1));

/** Where a good move was not quite the best, the engine's plan. */
const instead = computed(() => {
  const { parent } = cursor.node;
  const { verdict, loss = 0, best = [], notes = [] } = move.value ?? {};
  if (!parent || verdict !== 'good' || loss === 0 || notes.length > 0) return undefined;
  const steps = stepsFor(parent.position, best);
  return steps.length > 0 && { title: 'The engine’s plan', from: parent, steps };
});

/** For each move that undid a trap's join, the move that built it. */
const trapsByUndoing = computed(() => {
  const moves = review.analysis?.moves ?? [];
  const pairs = moves.flatMap(({ notes }, index) =>
    notes.flatMap(({ trap }) => (trap?.undoneAt ? [[trap.undoneAt, index + 1] as const] : [])),
  );
  return new Map(pairs);
});
const undoneTrap = computed(() => move.value && trapsByUndoing.value.get(cursor.node.ply));
</script>

<template>
  <section class="panel notes" aria-label="This move" tabindex="0">
    <h2 class="panel-title">
      <small v-if="cursor.node.parent">{{ cursor.node.ply }}. </small>
      <CardText :text="moveCaption(cursor.node)" />
      <MarkSign v-for="mark in marksOf(move)" :key="mark.kind" :mark />
    </h2>
    <p class="quiet figures">{{ figures }}</p>
    <VariationNote v-if="review.departure" :review :departure="review.departure" />
    <p v-if="undo">
      <span class="chip">Try</span> Taken back at <MoveLink :review :ply="undo.ply" />, so it counts for nothing.
    </p>
    <ReasonText v-if="move?.why" :why="move.why" />
    <NoteText v-for="note in move?.why ? [] : move?.notes" :key="note.text" :review :note />
    <CommentText v-if="!review.isWriting" :comments />
    <slot name="actions" />
    <NoteText v-for="note in details" :key="note.text" :review :note is-detail />
    <p v-if="lead > 0" class="quiet">The better line starts {{ counted(lead, 'move') }} earlier.</p>
    <p v-if="undoneTrap">This undoes the trap built at <MoveLink :review :ply="undoneTrap" />.</p>
    <CommentText
      v-if="lingering"
      class="lingering"
      :comments="[`At move ${lingering.ply}: ${lingering.comments.join(' ')}`]"
    />
    <p v-if="!cursor.node.parent" class="quiet">{{ credits }}</p>
    <p v-if="instead" class="quiet">
      The engine slightly prefers
      <button class="link" @click="review.walk(instead)">
        {{ moveLabel(instead.from.position, instead.steps[0].moves[0]) }}</button>.
    </p>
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
</style>
