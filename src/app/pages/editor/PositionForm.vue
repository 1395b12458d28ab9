<script setup lang="ts">
// The editor itself: fields for a position, a pad of cards, and a running check of the count.
import { useElementSize, useMediaQuery } from '@vueuse/core';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { counted } from '../../../base/english';
import type { Sketch } from '../../../formats/sketch';
import type { Game } from '../../../game/tree';
import { type Card, cardLabel, SUITS } from '../../../rules/card';
import { deckSize, rulesOf } from '../../../rules/variant';
import CardText from '../../ui/CardText.vue';
import VariantSelect from '../../ui/VariantSelect.vue';
import { cardsLeft, cardsToGo, faultOf, gameOfDraft, totalProblem } from './check-draft';
import ColumnFields from './ColumnFields.vue';
import { columnsOf, suitsOf, withoutLastCard, withVariant } from '../../opening/draft';
import EditorPad from './EditorPad.vue';
import StockFields from './StockFields.vue';

const { checkAtOnce } = defineProps<{ submitLabel: string; checkAtOnce?: boolean }>();
const emit = defineEmits<{ done: [game: Game] }>();
const draft = defineModel<Sketch>({ required: true });

const rules = computed(() => rulesOf(draft.value.variant));
const columns = computed(() => columnsOf(draft.value));
const suits = computed(() => suitsOf(draft.value));
/** A two-suit game may be played with any two. */
const padSuits = computed(() => (rules.value.suits.length === 1 ? suits.value : SUITS));
const toGo = computed(() => cardsToGo(draft.value));

const chosen = ref((checkAtOnce && faultOf(draft.value)?.columns?.[0]) || 0);
const current = computed({
  get: () => Math.min(chosen.value, columns.value.length - 1),
  set(column: number): void {
    chosen.value = (column + columns.value.length) % columns.value.length;
  },
});

const isTouch = useMediaQuery('(hover: none)');
const isTyping = ref(false);
const footSize = useElementSize(useTemplateRef('foot'), undefined, { box: 'border-box' });

/** Faults are named only once the player has tried to go on, because a half-entered table is full of them. */
const isChecked = ref(checkAtOnce);
const fault = computed(() => (isChecked.value ? faultOf(draft.value) : undefined));
const problem = computed(() => (isChecked.value ? (fault.value ?? totalProblem(draft.value)) : undefined));
watch(problem, () => {
  if (!problem.value) isChecked.value = false;
});

function change(fields: Partial<Sketch>): void {
  draft.value = { ...draft.value, ...fields };
}

function changeColumn(column: number, fields: Partial<Sketch['columns'][number]>): void {
  change({ columns: draft.value.columns.with(column, { ...draft.value.columns[column], ...fields }) });
}

function pick(card: Card): void {
  const column = current.value;
  const waiting = columns.value.filter(({ up }, other) => other > column && !up.trim()).length;
  // When each later column needs one of the cards that are left, this one is complete.
  const isComplete = waiting > 0 && toGo.value - 1 === waiting;
  changeColumn(column, { up: `${columns.value[column].up} ${cardLabel(card)}`.trim() });
  if (isComplete) current.value = column + 1;
}

function submit(): void {
  const wasWarned = isChecked.value;
  isChecked.value = true;
  if (fault.value) current.value = fault.value.columns?.[0] ?? current.value;
  else if (wasWarned || !problem.value) emit('done', gameOfDraft(draft.value));
}
</script>

<template>
  <form class="position-form" novalidate @submit.prevent="submit">
    <div>
      <VariantSelect :model-value="draft.variant" @update:model-value="draft = withVariant(draft, $event)" />
      <StockFields
        :rules
        :suits="padSuits"
        :stock="draft.stock"
        :collected="draft.collected"
        @update:stock="change({ stock: $event })"
        @update:collected="change({ collected: $event })"
      />
      <ColumnFields
        v-model:current="current"
        :columns
        :faulty="problem?.columns ?? []"
        :placeholder="suits.length === 1 ? 'Such as 9 8' : 'Such as 9S 8H'"
        :pad-height="footSize.height.value"
        :picking="isTouch && !isTyping"
        @change="changeColumn"
      />
      <p class="row">
        <label v-if="isTouch" class="check grow"><input v-model="isTyping" type="checkbox" />Type the cards</label>
        <slot />
      </p>
    </div>
    <div ref="foot" class="foot">
      <EditorPad
        v-if="!isTyping"
        :column="current"
        :down="columns[current].down"
        :suits="padSuits"
        :possible="cardsLeft(draft)"
        @pick="pick"
        @erase="changeColumn(current, { up: withoutLastCard(columns[current].up) })"
        @down="changeColumn(current, { down: $event })"
        @step="current += $event"
      />
      <p v-if="problem" :class="fault ? 'fault' : 'callout warning'" role="alert">
        <CardText :text="problem.text" />{{ ' ' }}
        <template v-if="!fault">With cards missing, hints come without a win chance. </template>
        <button v-if="problem.stock !== undefined" class="link" type="button" @click="change({ stock: problem.stock })">
          Make the stock {{ problem.stock }}
        </button>
      </p>
      <div class="row last">
        <span class="grow quiet" aria-live="polite">
          <template v-if="toGo === 0">All {{ deckSize(rules) }} cards are here.</template>
          <template v-else>{{ counted(Math.abs(toGo), 'card') }} {{ toGo > 0 ? 'to go' : 'too many' }}</template>
        </span>
        <button class="primary">{{ problem && !fault ? 'Go on as it is' : submitLabel }}</button>
      </div>
    </div>
  </form>
</template>

<style scoped>
.foot {
  position: sticky;
  bottom: 0;
  margin-inline: calc(4px - var(--gutter));
  padding: 0.4rem 0;
  border-top: 1px solid var(--rule);
  background: var(--paper);
}

.foot p {
  margin-bottom: 0;
  font-size: 0.88rem;
  line-height: 1.35;
}

.last {
  margin: 0.4rem 0.4rem 0;
}

@media (min-width: 700px) {
  .position-form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.2fr);
    column-gap: clamp(1rem, 3vw, 2rem);
    align-items: start;
  }

  .position-form :deep(.cards) {
    scroll-margin-block: 3rem;
  }

  .foot {
    top: 0;
    bottom: auto;
    margin: 0;
    border: 0;
  }
}
</style>
