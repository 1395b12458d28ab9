<script setup lang="ts">
import { readExercise } from '../../../lessons/exercise';
import { questionOf } from '../../../lessons/exercise-question';
import PictureButton from '../../opening/PictureButton.vue';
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

const WAYS = [
  {
    to: '/play',
    title: 'Play a game',
    text: 'One suit or four, with hints that say why, and a coach if you want one.',
  },
  { to: '/train', title: 'Solve puzzles', text: 'Tables from real games, chosen for your level. Misses come back.' },
  { to: '/review', title: 'Review a game', text: 'See where it was lost, and whether to blame the cards or the play.' },
  { to: '/lab', title: 'Compare the rules', text: 'One table under Spider, Tarantula and Black Widow, side by side.' },
];

const attempt = Attempt.at(questionOf(board));
</script>

<template>
  <div class="page home">
    <div>
      <h1>Stop losing at Spider</h1>
      <p class="lead">Try the board, then start the course. Puzzles and reviews of your own games do the rest.</p>
      <p>
        <b>To move a card,</b> drag it onto a card one rank higher, or tap it and then its new column. A hidden card
        turns when you uncover it.
      </p>
      <p class="row">
        <RouterLink class="button primary" to="/learn/the-rules">Start with the rules</RouterLink>
        <RouterLink class="button" to="/learn">I know the rules</RouterLink>
      </p>
      <p class="row">Stuck in another app? <PictureButton /></p>
    </div>
    <figure>
      <QuestionBoard :attempt label="Try it · Spider">
        <template v-if="attempt.tried.value.isSolved" #controls>
          <RouterLink class="button primary" to="/learn">On to the course</RouterLink>
        </template>
      </QuestionBoard>
    </figure>
    <ul class="plain tiles ways">
      <li v-for="{ to, title, text } in WAYS" :key="to">
        <RouterLink :to class="panel-box">
          <h2>{{ title }}</h2>
          <p>{{ text }}</p>
        </RouterLink>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.home {
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
  gap: 1.5rem 3rem;
  align-items: center;
  max-width: 62rem;
}

h1 {
  font-size: clamp(1.8rem, 5vw, 3.1rem);
}

figure {
  margin: 1.5rem 0;
  font-size: 0.95rem;
}

.lead {
  margin-bottom: 0.8rem;
}

.ways {
  grid-column: 1 / -1;
  grid-template-columns: repeat(auto-fit, minmax(12.5rem, 1fr));
}

.ways a {
  height: 100%;
}

.ways h2 {
  margin-bottom: 0;
  color: var(--accent);
}

.ways p {
  color: var(--quiet);
}

@media (max-width: 720px) {
  figure {
    margin-block: 0.5rem 1rem;
  }

  .home {
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
  }

  .lead {
    margin-bottom: 0.6rem;
    font-size: 1rem;
  }
}
</style>
