<script setup lang="ts">
import { readExercise } from '../../../lessons/exercise';
import { questionOf } from '../../../lessons/exercise-question';
import { Attempt } from '../../practice/attempt';
import QuestionBoard from '../../practice/QuestionBoard.vue';
import { COLUMNS, LABEL } from './first-position';

const layout = COLUMNS.map(({ down, up }, at) => `${at + 1}: ${down.join(' ')} | ${up.join(' ')}`);
const board = readExercise(`[Variant "spider"]
[Columns "6"]
[Goal "turns 3"]
[Hint "A card that is covered by another suit can no longer move."]
${layout.join('\n')}

2-5 (1-2 {9♥ 8♠ is two suits, so the Nine can no longer reach the Ten.})
(4-1 {8♠ 7♣ is two suits, so the Eight can no longer reach the Nine.})
1-5 4-5 {High cards first: that keeps every sure turn.}`);

const attempt = Attempt.at(questionOf(board));
</script>

<template>
  <QuestionBoard v-slot="{ isQuiet }" :attempt :label="LABEL">
    <p v-if="isQuiet" class="quiet">Drag a card onto a card one rank higher, or tap it and then its new column.</p>
  </QuestionBoard>
</template>
