<script setup lang="ts">
import { onBeforeUnmount, ref } from 'vue';
import type { Game } from '../../../game/tree';
import ModalSheet from '../../ui/ModalSheet.vue';
import { messageOf } from '../../ui/notices';
import { useSettings } from '../../storage/settings';
import VariantSelect from '../../ui/VariantSelect.vue';
import { numberOfDay, randomNumber, tableGame, winnableNumber } from './deals';

const emit = defineEmits<{ deal: [game: Game] }>();
const { settings } = useSettings();
const typed = ref('');
const fault = ref('');
const searching = ref(false);
onBeforeUnmount(() => (searching.value = false));

async function deal(given: string): Promise<void> {
  const { variant, winnableOnly } = settings;
  searching.value = winnableOnly && !given;
  fault.value = '';
  try {
    const number = given || (winnableOnly ? await winnableNumber(variant, () => searching.value) : randomNumber());
    if (number) emit('deal', tableGame(variant, number));
  } catch (error) {
    fault.value = messageOf(error);
  }
  searching.value = false;
}
</script>

<template>
  <ModalSheet title="New deal">
    <form @submit.prevent="searching || deal(typed.trim())">
      <VariantSelect v-model="settings.variant" />
      <label class="field"
        >Deal number<input v-model="typed" placeholder="Leave empty for a random deal" autocomplete="off"
      /></label>
      <label class="check"
        ><input v-model="settings.winnableOnly" type="checkbox" />Winnable deals only, proved by the solver</label
      >
      <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
      <p class="row">
        <button class="primary">Deal</button>
        <button type="button" @click="deal(numberOfDay(new Date()))">Deal of the day</button>
        <span class="quiet" role="status">{{ searching ? 'Looking for a winnable deal…' : '' }}</span>
      </p>
      <p class="quiet">The game on the table stays in your library.</p>
    </form>
  </ModalSheet>
</template>
