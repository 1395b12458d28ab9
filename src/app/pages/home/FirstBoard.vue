<script setup lang="ts">
import { readExercise } from '../../../lessons/exercise';
import { questionOf } from '../../../lessons/exercise-question';
import { Attempt } from '../../practice/attempt';
import QuestionBoard from '../../practice/QuestionBoard.vue';

const board = readExercise(`[Variant "spider"]
[Columns "6"]
[Goal "turns 3"]
[Hint "A card that is covered by another suit can no longer move."]
1: 4C 2D KH | 8S
2: 6D KD | 9H
3: AC 5H KS | 3D
4: 5S 2C AH | 7C
5: JD 4H | TD
6: 7D 6S AS | 5C

2-5 (1-2 {9♥ 8♠ is two suits, so the Nine can no longer reach the Ten.})
(4-1 {8♠ 7♣ is two suits, so the Eight can no longer reach the Nine.})
1-5 4-5 {High cards first: that keeps every sure turn.}`);

const attempt = Attempt.at(questionOf(board));
</script>

<template>
  <figure>
    <QuestionBoard v-slot="{ isQuiet }" :attempt label="Try it · Spider">
      <p v-if="isQuiet" class="quiet">Drag a card onto a card one rank higher, or tap it and then its new column.</p>
    </QuestionBoard>
  </figure>
</template>

<style scoped>
figure {
  margin: 0;
  font-size: 0.95rem;
}
</style>
