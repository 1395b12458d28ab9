<script setup lang="ts">
// What is left when no doubt is: the facts that the table does not show, a fault if there is one, and the way on.
import { computed, ref } from 'vue';
import { counted } from '../../../base/english';
import { rulesOf, VARIANT_IDS } from '../../../rules/variant';
import LiftSelect from '../../following/LiftSelect.vue';
import { gameName } from '../../following/revise';
import { faultOf, totalProblem } from '../../opening/check-draft';
import { type Check, draftOf, type Part, rulesOfCheck } from '../../opening/picture-check';
import { usePicture } from '../../opening/picture-store';
import CardText from '../../ui/CardText.vue';
import ModalSheet from '../../ui/ModalSheet.vue';

const check = defineModel<Check>({ required: true });
const emit = defineEmits<{ ask: [part: Part] }>();
const picture = usePicture();

const rules = computed(() => rulesOfCheck(check.value));
const fault = computed(() => faultOf(draftOf(check.value)));
const problem = computed(() => fault.value ?? totalProblem(draftOf(check.value)));
const games = computed(() => VARIANT_IDS.map(rulesOf).filter(({ columns }) => columns === rules.value.columns));
const isChoosingRules = ref(false);

const wayOn = computed(() => {
  if (problem.value && !fault.value) return 'Go on as it is';
  if (picture.opened?.from === '/lab') return 'Load into the lab';
  return picture.opened?.isLater ? 'Go on with your game' : 'Get a hint';
});

function chooseGame({ target }: Event): void {
  const { variant, lift } = games.value[(target as HTMLSelectElement).selectedIndex];
  Object.assign(check.value, { variant, lift });
}
</script>

<template>
  <p v-if="problem" :class="fault ? 'fault' : 'callout warning'" role="alert"><CardText :text="problem.text" /></p>
  <h2 v-else>Is a card wrong? Tap it.</h2>
  <p class="row facts">
    <button v-if="!picture.opened?.isLater" @click="isChoosingRules = true">{{ gameName(rules) }}</button>
    <button @click="emit('ask', check.stock)">
      {{ counted(Math.ceil(check.stock.cards / rules.columns), 'deal') }} left
    </button>
    <button @click="emit('ask', check.sets)">{{ counted(check.sets.suits.length, 'set') }}</button>
  </p>
  <button class="primary way-on" :disabled="!!fault" @click="picture.finish()">{{ wayOn }}</button>
  <ModalSheet v-if="isChoosingRules" title="Which game is this?" @close="isChoosingRules = false">
    <label class="field">
      Game
      <select :value="rules.variant" @change="chooseGame">
        <option v-for="{ variant, name } in games" :key="variant" :value="variant">{{ name }}</option>
      </select>
    </label>
    <LiftSelect v-model="check.lift" />
    <button class="primary" @click="isChoosingRules = false">Done</button>
  </ModalSheet>
</template>

<style scoped>
[role='alert'] {
  margin: 0;
  padding-block: 0.25rem;
  font-size: 0.85rem;
  line-height: 1.3;
}

.facts {
  margin: 0.4rem 0;
}

.way-on {
  width: 100%;
}
</style>
