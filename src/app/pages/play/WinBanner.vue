<script setup lang="ts">
// Fills the cleared felt: the collected Kings fan out, and suit signs burst from behind them.
import { makeCard, SET_SIZE, type Suit } from '../../../rules/card';
import { SUIT_SHAPES } from '../../board/deck/shapes';
import PlayingCard from '../../board/PlayingCard.vue';

const { sets } = defineProps<{ sets: readonly Suit[]; review: string }>();
const emit = defineEmits<{ new: [] }>();

const FAN_DEGREES = 13;
const fanAngle = (at: number): string => `${(at - (sets.length - 1) / 2) * FAN_DEGREES}deg`;

/** Turning by the golden angle each time spreads the sparks evenly without looking ruled. */
const SPARKS = Array.from({ length: 42 }, (_, at) => ({
  '--angle': `${at * 137.5}deg`,
  '--reach': `${28 + ((at * 7) % 30)}cqmax`,
  '--wait': `${0.9 + (at % 3) * 0.45}s`,
  color: ['var(--light)', 'var(--card)', 'var(--played)', '#9fe0c3'][at % 4],
}));
</script>

<template>
  <div class="win">
    <div class="fan" aria-hidden="true">
      <svg v-for="(style, at) in SPARKS" :key="at" class="spark" viewBox="0 0 20 20" fill="currentColor" :style>
        <path :d="SUIT_SHAPES[sets[at % sets.length] ?? 'S']" />
      </svg>
      <PlayingCard
        v-for="(suit, at) in sets"
        :key="at"
        :card="makeCard(SET_SIZE, suit)"
        :data-card="undefined"
        picture="full"
        :style="{ rotate: fanAngle(at) }"
      />
    </div>
    <div class="words" role="status">
      <h2>You won.</h2>
      <p><slot /></p>
      <div class="row">
        <button class="again" @click="emit('new')">Next deal</button>
        <RouterLink class="button" :to="review">Review</RouterLink>
      </div>
    </div>
  </div>
</template>

<style scoped>
.win {
  position: absolute;
  inset: 3.2rem 0 0;
  display: grid;
  place-content: center;
  justify-items: center;
  color: var(--on-felt);
  overflow: clip;
  container-type: size;
  animation: appear 0.4s 0.8s backwards;
}

.fan {
  --width: min(24cqh, 22cqw, 7rem);
  --index: calc(var(--width) * 0.32);
  --corner: calc(var(--width) * 0.075);
  position: relative;
  width: var(--width);
  height: calc(var(--width) * 1.8);
}

.fan .card {
  width: 100%;
  height: calc(var(--width) * 1.42);
  transform-origin: 50% 130%;
  animation: fan 0.9s cubic-bezier(0.2, 1.4, 0.4, 1) 0.9s backwards;
}

.spark {
  position: absolute;
  top: 40%;
  left: 40%;
  width: 1.3rem;
  opacity: 0;
  animation: burst 1.9s cubic-bezier(0.1, 0.7, 0.3, 1) var(--wait);
}

.words {
  position: relative;
  text-align: center;
}

h2 {
  margin: 0;
  color: var(--light);
  font-size: clamp(1.6rem, 10cqmin, 3.4rem);
}

p {
  margin: 0.2rem 0 min(1rem, 3cqh);
}

.row {
  justify-content: center;
}

.row > * {
  min-height: 2.6rem;
  padding-inline: 1.1rem;
  border-color: #fff7;
  background: none;
  outline-color: var(--light);
}

.row .again {
  border-color: var(--light);
  color: #2b2000;
  background: var(--light);
}

@keyframes appear {
  from {
    opacity: 0;
  }
}

@keyframes fan {
  from {
    rotate: 0deg;
  }
}

@keyframes burst {
  from {
    opacity: 1;
    transform: rotate(var(--angle)) translate(0);
  }

  70% {
    opacity: 1;
  }

  to {
    transform: rotate(var(--angle)) translate(var(--reach)) rotate(200deg);
  }
}
</style>
