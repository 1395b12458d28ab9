<script setup lang="ts">
// The picture beside the table that was read from it, with one question at a time. A tap on any part asks about that.
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { counted } from '../../../base/english';
import { type Card, SUIT_NAMES, SUIT_SYMBOLS, SUITS } from '../../../rules/card';
import { setOf } from '../../../rules/setup';
import { rulesOf } from '../../../rules/variant';
import CardField from '../../board/CardField.vue';
import CardColumns from '../../following/CardColumns.vue';
import { stockSizes } from '../../opening/check-draft';
import { type Check, type CheckedCard, doubtsIn, type Part } from '../../opening/picture-check';
import { usePicture } from '../../opening/picture-store';
import { keepInView } from '../../ui/keep-in-view';
import ModalSheet from '../../ui/ModalSheet.vue';
import { around, headOf } from '../../opening/boxes';
import CardChoice from '../../opening/CardChoice.vue';
import CheckLayout from '../../opening/CheckLayout.vue';
import CheckSummary from './CheckSummary.vue';
import PictureCrop from '../../opening/PictureCrop.vue';

const check = defineModel<Check>({ required: true });
const picture = usePicture();
const layout = useTemplateRef('layout');

const doubts = computed(() => doubtsIn(check.value));
const tapped = shallowRef<Part>();
const asked = computed(() => tapped.value ?? doubts.value.at(0));
const place = computed(() =>
  check.value.columns.findIndex(
    (column) => column === asked.value || column.cards.some((card) => card === asked.value),
  ),
);
const column = computed(() => check.value.columns[place.value]);
const card = computed(() => column.value?.cards.find((each) => each === asked.value));

/** The stock and the sets lie outside the columns. */
const shown = computed(() =>
  asked.value && !column.value && picture.opened
    ? { x: 0, y: 0, ...picture.opened.size }
    : around(check.value.columns.map(({ box }) => box)),
);

function showAsked(): void {
  const table = layout.value?.table;
  const current = table?.querySelector('[aria-current=true]');
  if (current && table) keepInView(current, table);
}
watch([asked, () => layout.value?.height], showAsked, { flush: 'post' });
// The likeliest answer takes the focus, so that Enter confirms it.
watch(asked, () => layout.value?.panel?.querySelector<HTMLElement>('.primary, [aria-pressed=true]')?.focus(), {
  flush: 'post',
});
// Another tab has changed it, and what was tapped is no longer part of it.
watch(check, () => ask());

function ask(part?: Part): void {
  tapped.value = part;
}

function answer(fields: Partial<Part> = {}): void {
  Object.assign(asked.value ?? {}, fields, { isUnsure: false });
  ask();
}

/** The cards of a column, and the place among them of one that the reader missed. */
const adding = ref<{ cards: CheckedCard[]; at: number }>();
function add(added: Card): undefined {
  adding.value?.cards.splice(adding.value.at, 0, { card: added, readings: [], isUnsure: false });
  adding.value = undefined;
}

function remove(removed: CheckedCard): void {
  column.value.cards.splice(column.value.cards.indexOf(removed), 1);
  ask();
}

function trustAll(): void {
  for (const part of doubts.value) part.isUnsure = false;
  ask();
}
</script>

<template>
  <CheckLayout ref="layout" class="picture-check" title="Check the picture">
    <template #picture>
      <PictureCrop
        preserveAspectRatio="xMidYMin"
        :image="picture.image"
        :part="shown"
        :frame="card ? card.box : column?.box"
        label="Your picture"
      />
    </template>
    <template #table>
      <CardColumns
        :columns="check.columns"
        :current="asked"
        :is-marked="({ isUnsure }) => isUnsure"
        mark="Not sure"
        @card="ask"
        @column="ask"
      />
    </template>
    <p v-if="doubts.length > 0" class="row quiet left">
      <span class="grow">{{ counted(doubts.length, 'thing') }} to check</span>
      <button v-if="doubts.length > 1" class="link" @click="trustAll">All are right</button>
    </p>
    <CardChoice
      v-if="card"
      :key="`${place}.${column.cards.indexOf(card)}.${column.cards.length}`"
      :column="place"
      :readings="[card.card, ...card.readings]"
      :image="picture.image"
      :box="card.box"
      @named="answer({ card: $event })"
    >
      <p class="row">
        <button @click="remove(card)">There is no such card</button>
        <button @click="adding = { cards: column.cards, at: column.cards.indexOf(card) }">
          A card is missing before it
        </button>
      </p>
    </CardChoice>
    <div v-else-if="column" class="question">
      <PictureCrop
        class="enlarged"
        :image="picture.image"
        :part="headOf(column.box, 1.2)"
        :frame="column.box"
        label="The column"
      />
      <div class="grow">
        <h2>Column {{ place + 1 }}: {{ column.down }} face down and {{ column.cards.length }} face up?</h2>
        <div class="answers">
          <button aria-label="One fewer face down" :disabled="column.down === 0" @click="column.down--">−</button>
          <button aria-label="One more face down" @click="column.down++">+</button>
          <button class="primary" @click="answer()">Yes</button>
        </div>
        <button class="link" @click="adding = { cards: column.cards, at: column.cards.length }">Add a card</button>
        <button v-if="column.cards.length > 0" class="link" @click="column.cards.pop()">Remove the last</button>
      </div>
    </div>
    <template v-else-if="asked === check.stock">
      <h2>How many deals are left in the stock?</h2>
      <div class="answers">
        <button
          v-for="(cards, deals) in stockSizes(rulesOf(check.variant))"
          :key="cards"
          :aria-pressed="cards === check.stock.cards"
          @click="answer({ cards })"
        >
          {{ deals }}
        </button>
      </div>
    </template>
    <template v-else-if="asked">
      <h2>
        Sets that have left: {{ check.sets.suits.map((suit) => SUIT_SYMBOLS[suit]).join(' ') || 'none' }}. Is that
        right?
      </h2>
      <div class="answers">
        <button aria-label="One set fewer" :disabled="check.sets.suits.length === 0" @click="check.sets.suits.pop()">
          −
        </button>
        <button
          v-for="suit in SUITS"
          :key="suit"
          :aria-label="`Add a set of ${SUIT_NAMES[suit]}`"
          :style="{ color: `var(--text-${suit})` }"
          @click="check.sets.suits.push(suit)"
        >
          +{{ SUIT_SYMBOLS[suit] }}
        </button>
        <button class="primary" @click="answer()">Yes</button>
      </div>
    </template>
    <CheckSummary v-else v-model="check" @ask="ask" />
    <ModalSheet v-if="adding" title="Which card is missing?" @close="adding = undefined">
      <CardField :suits="SUITS" :possible="SUITS.flatMap(setOf)" placeholder="Or type it" :accept="add" />
    </ModalSheet>
  </CheckLayout>
</template>

<style scoped>
.left {
  margin: 0 0 0.2rem;
}

.link + .link {
  margin-left: 0.8rem;
}
</style>
