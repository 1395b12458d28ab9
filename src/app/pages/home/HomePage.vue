<script setup lang="ts">
import { readBoard } from '../../../lessons/board';
import ExerciseBoard from '../learn/ExerciseBoard.vue';
import { usePageTitle } from '../../ui/page-title';

usePageTitle(undefined);

const board = readBoard(`[Variant "spider"]
[Columns "6"]
[Title "Try it"]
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
    to: '/learn',
    title: 'Learn',
    text: 'Short lessons on live boards. Each piece of advice says how many games it wins.',
  },
  { to: '/review', title: 'Review a game', text: 'See where it was lost, and whether to blame the cards or the play.' },
  { to: '/lab', title: 'Compare the rules', text: 'One deal under Spider, Tarantula and Black Widow, side by side.' },
];
</script>

<template>
  <div class="page home">
    <div>
      <h1>Stop losing at Spider</h1>
      <p class="lead">
        Lessons, a table and a replay analyser, on an engine that sees only the cards that you have seen.
      </p>
      <p><RouterLink class="button primary" to="/play">Play a game</RouterLink></p>
    </div>
    <ExerciseBoard :board />
    <ul class="plain ways">
      <li v-for="{ to, title, text } in WAYS" :key="to">
        <h2>
          <RouterLink :to>{{ title }}</RouterLink>
        </h2>
        <p>{{ text }}</p>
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
  font-size: clamp(2rem, 5vw, 3.1rem);
}

.lead {
  margin-bottom: 1.25rem;
}

.ways {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  gap: 1rem;
}

.ways li {
  position: relative;
  padding: 1rem 1.15rem 0.5rem;
  border: 1px solid var(--rule);
  border-radius: 12px;
  background: var(--panel);
}

.ways li:hover {
  border-color: var(--accent);
}

.ways h2 {
  margin: 0;
}

.ways a {
  text-decoration: none;
}

.ways a::after {
  position: absolute;
  inset: 0;
  content: '';
}

.ways p {
  color: var(--quiet);
}

@media (max-width: 720px) {
  .home {
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }
}
</style>
