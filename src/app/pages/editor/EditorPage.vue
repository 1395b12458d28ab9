<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { readCard } from '../../../rules/spelling';
import { readLog } from '../../../formats/read';
import { type Card, cardLabel, SET_SIZE, SUITS } from '../../../rules/card';
import { attempt, SpinneretError } from '../../../base/error';
import { tableCount } from '../../../rules/position';
import { setOf } from '../../../rules/setup';
import { copiesOf, deckSize, rulesOf } from '../../../rules/variant';
import CardGrid from '../../board/CardGrid.vue';
import { stored } from '../../storage/stored';
import { usePageTitle } from '../../ui/page-title';
import VariantSelect from '../../ui/VariantSelect.vue';
import { logOf, openingDraft } from './draft';
import { reviewOf } from '../../opening/inbox';

usePageTitle('Enter a position');
const router = useRouter();
const draft = stored('position', () => openingDraft('spider'));
const variant = computed({
  get: () => draft.value.variant,
  set(id): void {
    const keeps = rulesOf(id).columns === draft.value.columns.length && draft.value.columns.some(({ up }) => up);
    draft.value = keeps ? { ...draft.value, variant: id } : openingDraft(id);
  },
});
const rules = computed(() => rulesOf(draft.value.variant));
const current = ref(0);
const tried = ref(false);

const game = computed(() => attempt(() => readLog(logOf(draft.value))));
const faultyColumn = computed(() =>
  tried.value && game.value instanceof SpinneretError ? (game.value.line ?? 0) - 2 : -1,
);
const entered = computed(() =>
  draft.value.columns.flatMap(({ up }) => up.split(/[\s,;]+/).flatMap((word) => readCard(word) ?? [])),
);
const possible = computed(() =>
  SUITS.flatMap(setOf).filter((card) => entered.value.filter((other) => other === card).length < copiesOf(rules.value)),
);
const missing = computed(() => {
  const position = game.value instanceof SpinneretError ? undefined : game.value.root.position;
  return position
    ? deckSize(position.rules) - tableCount(position) - position.stock.length - position.collected.length * SET_SIZE
    : 0;
});

function pick(card: Card): void {
  const column = draft.value.columns[Math.min(current.value, draft.value.columns.length - 1)];
  column.up = `${column.up} ${cardLabel(card)}`.trim();
}

function clear(): void {
  [draft.value, tried.value] = [openingDraft(variant.value), false];
}

function open(): void {
  tried.value = true;
  if (!(game.value instanceof SpinneretError)) void router.push(reviewOf(game.value));
}
</script>

<template>
  <form class="page" novalidate @submit.prevent="open">
    <h1>Enter a position</h1>
    <p class="lead">
      Stuck in another app, or with real cards? Enter what you can see. As you play on, the board asks for each card
      that turns.
    </p>
    <VariantSelect v-model="variant" />
    <div class="columns">
      <span /><span class="quiet">Face down</span><span class="quiet">Face up, covered cards first</span>
      <template v-for="(column, at) in draft.columns" :key="at">
        <b :class="{ current: at === current }" aria-hidden="true">{{ at + 1 }}</b>
        <input
          v-model.number="column.down"
          type="number"
          min="0"
          :aria-label="`Column ${at + 1}, face-down cards`"
          @focus="current = at"
        />
        <input
          v-model="column.up"
          :aria-label="`Column ${at + 1}, face-up cards`"
          :aria-invalid="at === faultyColumn"
          :placeholder="at === 0 ? '9S 8H' : ''"
          autocapitalize="characters"
          autocomplete="off"
          spellcheck="false"
          @focus="current = at"
        />
      </template>
    </div>
    <details>
      <summary>Pick cards for column {{ current + 1 }}</summary>
      <CardGrid :suits="SUITS" :possible @pick="pick" />
      <p><button type="button" @click="current = (current + 1) % draft.columns.length">Next column</button></p>
    </details>
    <div class="row">
      <label class="field grow"
        >Cards in the stock<input v-model.number="draft.stock" type="number" min="0" :step="rules.columns"
      /></label>
      <label class="field grow"
        >Sets collected<input v-model="draft.collected" placeholder="S H" autocomplete="off"
      /></label>
    </div>
    <p v-if="tried && game instanceof SpinneretError" class="fault" role="alert">
      {{ faultyColumn < rules.columns ? `In column ${faultyColumn + 1}: ` : '' }}{{ game.message }}.
    </p>
    <p v-else-if="missing > 0" class="callout warning">
      The packs hold {{ missing }} more than this. Check the counts: with cards missing, hints come without a win
      chance.
    </p>
    <p class="row">
      <button class="primary">Get a hint</button>
      <button type="button" @click="clear">Clear</button>
    </p>
  </form>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: 1.6rem 5rem minmax(0, 1fr);
  gap: 0.25rem 0.5rem;
  align-items: center;
}

b {
  border-radius: 1rem;
  text-align: center;
}

.current {
  color: var(--on-accent);
  background: var(--accent);
}

[aria-invalid='true'] {
  border-color: var(--bad);
  background: var(--bad-wash);
}

summary {
  margin: 0.75rem 0 0.5rem;
  color: var(--accent);
  cursor: pointer;
}

.field input {
  min-width: 0;
}
</style>
