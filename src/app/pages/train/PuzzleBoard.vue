<script setup lang="ts">
import { computed, watch } from 'vue';
import { arrowsFor } from '../../board/marks';
import { Attempt } from '../../practice/attempt';
import QuestionBoard from '../../practice/QuestionBoard.vue';
import type { Box } from '../../storage/training/spaced-queue';
import CardText from '../../ui/CardText.vue';
import { copy, linkTo } from '../../ui/files';
import { whenDue } from '../../training/labels';
import type { Puzzle } from './puzzle';
import { PLAY_ON } from './words';
import { type Rating, ratingText } from '../../training/rating';

const props = defineProps<{ puzzle: Puzzle; rating: Rating; box?: Box; isDaily: boolean; choiceLabel: string }>();
const emit = defineEmits<{ result: [puzzle: Puzzle, right: boolean]; next: []; choose: [] }>();

// The page makes a new board for each puzzle, so these are as things stood when it opened.
const { puzzle, rating: ratingBefore } = props;
const attempt = Attempt.at(puzzle);
const result = computed(() => attempt.tried.value.result);
const isRepeat = props.box !== undefined && !result.value;
watch(result, (now) => emit('result', puzzle, now === 'right'));

const occasion = props.isDaily ? 'Puzzle of the day' : isRepeat && 'Repeat';
const label = [puzzle.from.position.rules.name, puzzle.label ?? occasion].filter(Boolean).join(' · ');
const change = computed(() => Math.round(props.rating.rating) - Math.round(ratingBefore.rating));
const played = arrowsFor(puzzle.played?.at(0));
</script>

<template>
  <QuestionBoard
    :attempt
    :label
    :marks="attempt.movesMade === 0 ? { played } : {}"
    class="puzzle"
    :data-id="puzzle.id"
    @next="emit('next')"
  >
    <template #head>
      <span class="rating" title="Your puzzle rating">
        <span class="quiet">Rating</span> {{ ratingText(rating) }}
      </span>
      <span v-if="change !== 0" class="chip" :class="change > 0 ? 'good' : 'bad'">
        {{ change > 0 ? '+' : '−' }}{{ Math.abs(change) }}
      </span>
      <button class="choose" aria-haspopup="dialog" @click="emit('choose')">
        <span>{{ choiceLabel }}</span>
      </button>
    </template>

    <p v-if="!result" class="quiet">
      {{ played.length > 0 ? 'The dashed arrow is what you played.' : '' }}
      {{ puzzle.task.includes('suit join') ? 'A suit join is a card on the next higher card of its own suit.' : '' }}
      {{
        puzzle.task === PLAY_ON ? 'Play as well as you can. There may be a step to find first, or there may not.' : ''
      }}
      A hint or a wrong answer counts as a miss. Undo is free until a new card shows.
      {{ isRepeat && puzzle.difficulty ? 'You have met this puzzle before, so it is not rated.' : '' }}
    </p>
    <p v-else-if="result === 'missed' && attempt.tried.value.isSolved" class="quiet">
      Only a first try without help counts.
    </p>

    <template #finished>
      <div class="quiet about">
        <p v-if="puzzle.about"><CardText :text="puzzle.about" /></p>
        <p v-if="box">It comes back {{ whenDue(box, Date.now()) }}.</p>
        <p class="row">
          <RouterLink v-for="{ text, to } in puzzle.links" :key="to" :to>{{ text }}</RouterLink>
          <button v-if="!puzzle.isPrivate" class="link" @click="copy(linkTo(`/train/${puzzle.id}`), 'Link')">
            Copy a link to this puzzle
          </button>
        </p>
      </div>
    </template>
  </QuestionBoard>
</template>

<style scoped>
.rating {
  font-weight: 600;
  font-variant-numeric: tabular-nums;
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

.sideways .choose {
  margin-left: auto;
}

.about {
  margin-top: 0.5rem;
  border-top: 1px solid var(--rule);
}

.about .row {
  column-gap: 1rem;
}
</style>
