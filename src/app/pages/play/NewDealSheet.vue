<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue';
import type { Game } from '../../../game/tree';
import { useSettings } from '../../storage/settings';
import { dayNumber } from '../../training/next-puzzle';
import { jobOf } from '../../ui/job';
import ModalSheet from '../../ui/ModalSheet.vue';
import VariantSelect from '../../ui/VariantSelect.vue';
import { randomGame, tableGame, verdictOn } from './deals';
import StillWinning from './StillWinning.vue';
import { useTable } from './table';

const DOUBTS = {
  unsolvable: 'This deal cannot be won, even with every card known.',
  unknown: 'The solver found no win for this deal in the time that it had. There may still be one.',
};

/** `choose` gives a new game, or the id of one to go on with. */
const emit = defineEmits<{ choose: [choice: Game | string]; restart: []; close: [] }>();
const { settings } = useSettings();
const table = useTable();
const cursor = table.currentGame?.cursor;
// A link may have brought another game than the player's own, and they most likely want more of it.
const variant = ref(cursor && !table.isOutdated ? cursor.node.position.rules.variant : settings.variant);
const typed = ref('');
const status = ref('');
/** A deal that was asked for by name, but not proved winnable. */
const doubted = shallowRef<{ game: Game; text: string }>();

type Finder = (signal: AbortSignal) => Promise<Game | string | undefined>;

const search = jobOf(async (signal, find: Finder) => {
  status.value = '';
  doubted.value = undefined;
  const choice = await find(signal);
  if (choice && !signal.aborted) emit('choose', choice);
});
watch([typed, variant, () => settings.winnableOnly], () => {
  search.stop();
  doubted.value = undefined;
});

async function ifWinnable(game: Game, signal: AbortSignal): Promise<Game | undefined> {
  if (!settings.winnableOnly) return game;
  status.value = 'Checking that it can be won…';
  const verdict = await verdictOn(game);
  if (verdict === 'solved') return game;
  if (!signal.aborted) doubted.value = { game, text: DOUBTS[verdict] };
  return undefined;
}

async function typedOrRandom(signal: AbortSignal): Promise<Game | undefined> {
  const number = typed.value.trim();
  if (number) return ifWinnable(tableGame(variant.value, number), signal);
  if (settings.winnableOnly) status.value = 'Looking for a winnable deal…';
  return randomGame(variant.value, settings.winnableOnly, signal);
}

async function ofTheDay(signal: AbortSignal): Promise<Game | string | undefined> {
  const game = tableGame(variant.value, String(dayNumber(Date.now())));
  const [begun] = await table.gamesOfDeal(game);
  return begun ? begun.id : ifWinnable(game, signal);
}
</script>

<template>
  <ModalSheet title="New deal" @close="emit('close')">
    <StillWinning v-if="cursor" :cursor @stay="emit('close')" />
    <form @submit.prevent="search.run(typedOrRandom)">
      <VariantSelect v-model="variant" />
      <label class="field">
        Deal number
        <input v-model="typed" placeholder="Leave empty for a random deal" autocomplete="off" />
      </label>
      <label class="check">
        <input v-model="settings.winnableOnly" type="checkbox" />Winnable deals only, proved by the solver
      </label>
      <label class="check"><input v-model="settings.noUndo" type="checkbox" />No undo</label>
      <p v-if="search.fault" class="fault" role="alert">{{ search.fault }}</p>
      <p v-if="doubted" role="alert">
        {{ doubted.text }}
        <button type="button" class="link" @click="emit('choose', doubted.game)">Play it anyway</button>
      </p>
      <p class="row">
        <button class="primary">Deal</button>
        <button type="button" @click="search.run(ofTheDay)">Deal of the day</button>
        <button v-if="cursor?.node.ply" type="button" @click="emit('restart')">Restart</button>
        <span class="quiet" role="status">{{ search.state === 'running' ? status : '' }}</span>
      </p>
      <p v-if="cursor?.node.ply" class="quiet">
        Restart deals the same cards again. The game on the table stays in your library.
      </p>
    </form>
  </ModalSheet>
</template>
