<script setup lang="ts">
import type { Game } from '../../../game/tree';
import type { TableState } from './table-address';

defineProps<{ status: TableState }>();
const emit = defineEmits<{ deal: [game: Game]; new: [] }>();
</script>

<template>
  <div v-if="status.state === 'elsewhere'" class="page">
    <h1>That game is not in this browser</h1>
    <p>
      A game’s moves stay in the browser where it was played, unless it has been deleted. To go on with it here, export
      the <RouterLink to="/library">library</RouterLink> there, and import it here.
    </p>
    <p class="row">
      <button v-if="status.deal" class="primary" @click="emit('deal', status.deal)">
        Play the same deal from the start
      </button>
      <button @click="emit('new')">New deal</button>
    </p>
  </div>
  <div v-else-if="status.state === 'failed'" class="page">
    <h1>That game cannot be dealt</h1>
    <p class="fault" role="alert">{{ status.cause }}</p>
    <p><button class="primary" @click="emit('new')">New deal</button></p>
  </div>
  <div v-else-if="status.state === 'searching'" class="page">
    <h1>Play</h1>
    <p role="status">Looking for a winnable deal…</p>
    <p><button @click="emit('new')">Choose another way</button></p>
  </div>
</template>
