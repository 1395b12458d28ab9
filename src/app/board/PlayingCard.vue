<script setup lang="ts">
import { type Card, isRed, rankLabel, rankOf, suitOf } from '../../rules/card';
import SuitSign from './SuitSign.vue';

/** With no `card` it shows its back, and the page holds nothing of its face. */
defineProps<{ card?: Card }>();
</script>

<template>
  <div
    class="card"
    :class="card ? { red: isRed(card) } : 'back'"
    :data-card="card"
    :style="{ color: card && `var(--face-${suitOf(card)})` }"
  >
    <template v-if="card">
      <span class="index"
        ><b>{{ rankLabel(rankOf(card)) }}</b
        ><SuitSign :suit="suitOf(card)"
      /></span>
      <SuitSign class="pip" :suit="suitOf(card)" />
    </template>
  </div>
</template>

<style scoped>
.card {
  position: absolute;
  top: 0;
  left: 0;
  contain: strict;
  border-radius: clamp(3px, 0.22em, 7px);
  background: var(--face, var(--card));
  box-shadow:
    0 0 0 1px #0006,
    0 -1px 3px #0002;
  transition:
    translate 0.2s ease-out,
    opacity 0.2s;
}

.back {
  background:
    repeating-linear-gradient(45deg, #fff2 0 1px, transparent 1px 6px),
    repeating-linear-gradient(-45deg, #fff2 0 1px, transparent 1px 6px), var(--card-back);
  box-shadow:
    inset 0 0 0 1.5px #f6ead8,
    0 0 0 1px #0006;
}

.index {
  display: flex;
  gap: 0.1em;
  align-items: center;
  justify-content: center;
  height: var(--strip);
  line-height: 1;
  white-space: nowrap;
}

b {
  font-family: var(--sans);
  letter-spacing: -0.07em;
}

.index svg {
  flex: none;
  width: 0.8em;
}

.pip {
  display: block;
  width: 52%;
  margin: 16% auto 0;
}

.card:not(.exposed) .pip {
  visibility: hidden;
}

.card[data-count] {
  cursor: grab;
  touch-action: none;
}

.card.red.by-colour {
  --face: #ffe7df;
}

.card.dim {
  --face: #c9cfc8;
}

.card.peeked {
  --face: #c5d8ea;
}

.card.lit {
  --face: #ffeeb0;
  box-shadow: 0 0 0 2px #9a6a00;
}

.card.held {
  --face: #d9f2ff;
  box-shadow:
    0 0 0 2px #063d5e,
    0 0 0 4px #fff;
}

.card.dragged {
  cursor: grabbing;
  transition: none;
  will-change: translate;
}

.card.off-suit::before {
  position: absolute;
  inset: 0 0 auto;
  border-top: 3px dashed #b36200;
  content: '';
}

.card.gone {
  opacity: 0;
  translate: var(--away) -3rem !important;
  pointer-events: none;
}

@starting-style {
  .card.dealt {
    opacity: 0;
    translate: var(--away) -3rem !important;
  }
}

@media (forced-colors: active) {
  .card {
    forced-color-adjust: none;
  }
}
</style>
