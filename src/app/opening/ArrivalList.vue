<script setup lang="ts">
// What came of the last reading, when that was not one good game: a line for each game, and for each fault.
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { counted } from '../../base/english';
import type { SpinneretError } from '../../base/error';
import { titleOf } from '../../game/title';
import { endOf } from '../../game/tree';
import { edit, useInbox } from './inbox';
import TextFault from './TextFault.vue';

const PAGE = 50;
const NEED_THE_EDITOR = ['picture', 'unreadable-position'];

const emit = defineEmits<{ point: [error: SpinneretError] }>();
const router = useRouter();
const inbox = useInbox();
const shown = ref(PAGE);
</script>

<template>
  <ul v-if="inbox.arrivals.length > 0" class="plain lined arrivals" aria-live="polite">
    <li v-for="(arrival, at) in inbox.arrivals.slice(0, shown)" :key="at">
      <TextFault v-if="arrival.error" :arrival>
        <div class="row">
          <button v-if="arrival.error.line && inbox.text" @click="emit('point', arrival.error)">Show the place</button>
          <button v-if="arrival.game" @click="inbox.open(arrival.game, arrival, router)">
            View up to move {{ endOf(arrival.game.root).ply }}
          </button>
          <button v-else-if="arrival.sketch" @click="edit(arrival.sketch, router, 'text')">
            Open it in the editor
          </button>
          <RouterLink v-else-if="NEED_THE_EDITOR.includes(arrival.error.code)" class="button" to="/editor">
            Open the editor
          </RouterLink>
        </div>
      </TextFault>
      <template v-else>
        <button class="link" @click="inbox.open(arrival.game, arrival, router)">{{ titleOf(arrival.game) }}</button>
        <span class="quiet"> · {{ counted(endOf(arrival.game.root).ply, 'move') }} {{ arrival.file }}</span>
      </template>
      <p v-for="warning in arrival.warnings" :key="warning" class="callout warning">{{ warning }}</p>
    </li>
    <li v-if="inbox.arrivals.length > shown"><button @click="shown += PAGE">Show more</button></li>
  </ul>
</template>
