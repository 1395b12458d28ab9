<script setup lang="ts">
// The editor itself: fields for a position, a pad of cards, and a running check of the count.
import { useMediaQuery, useResizeObserver } from '@vueuse/core';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { counted } from '../../../base/english';
import type { Sketch } from '../../../formats/sketch';
import type { Game } from '../../../game/tree';
import { type Card, cardLabel, SUITS } from '../../../rules/card';
import { deckSize, rulesOf } from '../../../rules/variant';
import { useHeightToFoot } from '../../board/room';
import CardText from '../../ui/CardText.vue';
import VariantSelect from '../../ui/VariantSelect.vue';
import { cardsLeft, cardsToGo, faultOf, gameOfDraft, totalProblem } from '../../opening/check-draft';
import ColumnFields from './ColumnFields.vue';
import { columnsOf, otherLayout, suitsOf, withVariant } from '../../opening/draft';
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
const height = useHeightToFoot(useTemplateRef('form'));
const fields = useTemplateRef('fields');
const layout = computed(() => otherLayout(draft.value));
// A fault's words make the foot taller, and must not push the column at fault out of sight.
useResizeObserver(useTemplateRef('foot'), () => problem.value && fields.value?.showCurrent());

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

function useLayout(hidden: readonly number[]): void {
  change({ columns: draft.value.columns.map(({ down, up }, at) => ({ down: hidden[at] ?? down, up })) });
}

function pick(card: Card): void {
  const column = current.value;
  const waiting = columns.value.filter(({ up }, other) => other > column && !up.trim()).length;
  // When each later column needs one of the cards that are left, this one is complete.
  const isComplete = waiting > 0 && toGo.value - 1 === waiting;
  void fields.value?.write(cardLabel(card));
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
  <form ref="form" class="position-form" :style="{ height: `${height}px` }" novalidate @submit.prevent="submit">
    <div class="fields">
      <slot name="head" />
      <div class="row game">
        <VariantSelect
          class="grow"
          :model-value="draft.variant"
          @update:model-value="draft = withVariant(draft, $event)"
        />
        <button v-if="layout" type="button" @click="useLayout(layout)">Use {{ layout.join(' ') }}</button>
      </div>
      <ColumnFields
        ref="fields"
        v-model:current="current"
        :columns
        :faulty="problem?.columns ?? []"
        :placeholder="suits.length === 1 ? 'Such as 9 8' : 'Such as 9S 8H'"
        :picking="isTouch && !isTyping"
        @change="changeColumn"
      />
      <StockFields
        :rules
        :suits="padSuits"
        :stock="draft.stock"
        :collected="draft.collected"
        @update:stock="change({ stock: $event })"
        @update:collected="change({ collected: $event })"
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
        @erase="fields?.write()"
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
/* The fields scroll in a box of their own, so the pad never lies over a column. */
.position-form {
  display: grid;
  grid-template: minmax(5rem, 1fr) auto / minmax(0, 1fr);
}

/* The padding leaves room for focus outlines. */
.fields {
  position: relative;
  margin-inline: -4px;
  padding: clamp(0.4rem, 2vh, 2rem) 4px 0;
  overflow-y: auto;
  scrollbar-width: thin;
}

.game {
  align-items: end;
  margin-bottom: 0.3rem;
}

.game .field {
  min-width: 7rem;
  margin: 0;
}

.game button {
  padding-inline: 0.5rem;
}

.game :deep(select) {
  min-width: 0;
}

.foot {
  margin-inline: calc(4px - var(--gutter));
  padding: 0.4rem 0;
  border-top: 1px solid var(--rule);
}

.foot p {
  margin-bottom: 0;
  font-size: 0.88rem;
  line-height: 1.35;
}

.last {
  margin: 0.4rem 0.4rem 0;
}

@media (min-width: 700px), (orientation: landscape) and (min-width: 560px) {
  .position-form {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.2fr);
    column-gap: clamp(1rem, 3vw, 2rem);
  }

  .foot {
    margin: 0;
    padding: clamp(0.4rem, 2vh, 2rem) 3px 0.4rem;
    border: 0;
    overflow-y: auto;
  }
}
</style>
