<script setup lang="ts">
// What came of the last reading, when that was not one good game: a line for each game, and for each fault.
import { ref } from 'vue';
import { counted } from '../../base/english';
import type { SpinneretError } from '../../base/error';
import { useOpener } from './opener';
import TextFault from './TextFault.vue';

const PAGE = 50;

const emit = defineEmits<{ point: [error: SpinneretError] }>();
const opener = useOpener();
const shown = ref(PAGE);
</script>

<template>
  <ul v-if="opener.readings.length > 0" class="plain lined arrivals" aria-live="polite">
    <li v-for="(reading, at) in opener.readings.slice(0, shown)" :key="at">
      <TextFault v-if="reading.error" :reading>
        <div class="row">
          <button v-if="reading.error.line && opener.text" @click="emit('point', reading.error)">Show the place</button>
          <button v-if="reading.game" @click="opener.open(reading.game, reading)">
            View up to move {{ reading.written?.moves }}
          </button>
          <button v-else-if="reading.sketch" @click="opener.edit(reading.sketch, 'text')">Open it in the editor</button>
          <RouterLink v-else-if="reading.error.code === 'unreadable-position'" class="button" to="/editor">
            Open the editor
          </RouterLink>
        </div>
      </TextFault>
      <template v-else>
        <button class="link" @click="opener.open(reading.game, reading)">{{ reading.written?.title }}</button>
        <span class="quiet"> · {{ counted(reading.written?.moves ?? 0, 'move') }} {{ reading.file }}</span>
      </template>
      <p v-for="warning in reading.warnings" :key="warning" class="callout warning">{{ warning }}</p>
    </li>
    <li v-if="opener.readings.length > shown"><button @click="shown += PAGE">Show more</button></li>
  </ul>
</template>
