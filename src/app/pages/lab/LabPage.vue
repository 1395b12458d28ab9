<script setup lang="ts">
import { useWindowSize } from '@vueuse/core';
import { computed, onBeforeUnmount, ref } from 'vue';
import type { Game } from '../../../game/tree';
import { readLog } from '../../../formats/read';
import { LIFTS } from '../../../rules/variant';
import { listed } from '../../../base/english';
import IconButton from '../../ui/IconButton.vue';
import { onShortcut } from '../../ui/keys';
import { usePageTitle } from '../../ui/page-title';
import { useLab } from './lab';
import LabBoard from './LabBoard.vue';
import LabSource from './LabSource.vue';

/** A position in which each rule lifts something that a stricter one does not. */
const OPENING = `[Variant "spider"]
1: 5 | 9S 8C
2: 4 | TH
3: 3 | JD
4: 5 | 6H 5S 4D
5: 4 | 7C
6: 2 | KS QS
7: 5 | 3H 2D
8: 3 | 4C
9: 2 | 8D 7D
10: 5 | AC
stock: 50`;

usePageTitle('Lab');
const lab = useLab();
const loading = ref(false);
const { width, height } = useWindowSize();
const room = computed(() => (width.value > 900 ? Math.max(220, Math.min(320, height.value - 440)) : 170));

const refusing = computed(() => LIFTS.filter((_, at) => lab.notes[at]?.why).map(({ name }) => name));

if (lab.cursors.length === 0) lab.load(readLog(OPENING));
onShortcut({ u: lab.undo });
onBeforeUnmount(lab.stop);

function load(game: Game): void {
  loading.value = false;
  lab.load(game);
}
</script>

<template>
  <div class="wide">
    <h1>One position, three rules</h1>
    <p class="quiet">
      A move on one board is made on all that allow it. Dimmed cards cannot lift.
      <RouterLink to="/learn/three-lift-rules">How often each game is won</RouterLink>
    </p>
    <div class="row bar">
      <button class="primary" @click="lab.racing ? lab.stop() : lab.race()">
        {{ lab.racing ? 'Pause' : 'Let the engine play' }}
      </button>
      <IconButton icon="undo" label="Undo" :idle="lab.history.length === 0" @click="lab.undo" />
      <button @click="lab.reset">Reset</button>
      <button @click="loading = true">Load</button>
      <!-- Stacked boards are not all in view, so the bar says which of them refused. -->
      <span v-if="refusing.length > 0" class="quiet refusing">Not allowed in {{ listed(refusing, 'or') }}.</span>
    </div>
    <p v-if="lab.forbidden.length > 0" class="row verdicts">
      <span v-for="{ rule, ply } in lab.forbidden" :key="rule">
        <template v-if="ply"
          >{{ rule }} first forbids <button class="link" @click="lab.showMove(ply)">move {{ ply }}</button>.</template
        >
        <template v-else>{{ rule }} allows the whole game.</template>
      </span>
    </p>
    <div class="engineWorkers">
      <LabBoard v-for="(cursor, index) in lab.cursors" :key="cursor.key" :cursor :index :room />
    </div>
    <LabSource v-if="loading" @game="load" @close="loading = false" />
  </div>
</template>

<style scoped>
h1 {
  margin: 0.5rem 0 0;
  font-size: 1.6rem;
}

.bar {
  position: sticky;
  z-index: 2;
  top: 0;
  padding: 0.4rem 0;
  background: var(--paper);
}

.verdicts {
  gap: 0 1rem;
}

.engineWorkers {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.5rem 1rem;
  margin-top: 0.5rem;
}

@media (max-width: 900px) {
  .engineWorkers {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
