<script setup lang="ts">
import { computed, watch } from 'vue';
import type { TaggedBoard } from '../../../lessons/board-tags';
import { readExercise } from '../../../lessons/exercise';
import { exerciseKey } from '../../../lessons/exercise-key';
import { questionOf } from '../../../lessons/exercise-question';
import { commentText } from '../../../lessons/written-steps';
import { Attempt } from '../../practice/attempt';
import QuestionBoard from '../../practice/QuestionBoard.vue';
import { useProgress } from '../../storage/progress';
import CardText from '../../ui/CardText.vue';
import BoardFigure from './BoardFigure.vue';
import { type ProseRequest, useProseRequest } from './prose-request';

const { board, request = undefined } = defineProps<{ board: TaggedBoard; request?: ProseRequest }>();

const progress = useProgress();
const attempt = Attempt.at(questionOf(readExercise(board.log)));
const key = exerciseKey(board);
watch(attempt.tried, ({ isSolved }) => isSolved && progress.solve(key));

const marks = useProseRequest(
  board,
  () => attempt.cursor,
  () => request,
);
const name = `${board.title ?? 'Exercise'} · ${board.game.root.position.rules.name}`;
const label = computed(() => (progress.isSolvedKey(key) ? `${name} · ✓ done` : name));
const opening = board.game.root.comments.map(commentText).join(' ');
</script>

<template>
  <BoardFigure class="exercise" :board>
    <template #stage>
      <QuestionBoard v-slot="{ isQuiet }" :attempt :label :marks>
        <p v-if="opening && isQuiet"><CardText :text="opening" /></p>
      </QuestionBoard>
    </template>
  </BoardFigure>
</template>
