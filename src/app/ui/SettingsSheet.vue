<script setup lang="ts">
import { counted } from '../../base/english';
import { SIGHTS } from '../../method/method';
import { useCoaching } from '../storage/coaching';
import ModalSheet from './ModalSheet.vue';
import SegmentSwitch from './SegmentSwitch.vue';
import VariantSelect from './VariantSelect.vue';
import { type Settings, useSettings } from '../storage/settings';

const { settings } = useSettings();
const isCoached = useCoaching();

const THEMES = [
  { value: 'auto', label: 'As the device' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

type Switch = [key: Exclude<keyof Settings, 'theme' | 'variant' | 'knowsRules' | 'sight' | 'coach'>, label: string];

const IN_A_GAME: Switch[] = [
  ['liveCount', 'Show the count, and what each move does to it'],
  ['count', 'Show the unseen cards by rank'],
  ['hideClock', 'Hide the clock'],
  ['sound', 'Quiet sounds'],
];
const ON_THE_BOARD: Switch[] = [
  ['carry', 'One drag carries a mixed run, or swaps two tails'],
  ['oneTap', 'One tap sends a run to the best spot'],
  ['leftHanded', 'Left-handed layout'],
  ['fourColours', 'Four colours for the four suits'],
  ['dim', 'Dim the cards that cannot lift'],
  ['joins', 'Mark off-suit joins more strongly'],
];
</script>

<template>
  <ModalSheet title="Settings">
    <VariantSelect v-model="settings.variant" />
    <label class="field">
      Sight
      <select v-model="settings.sight">
        <option v-for="sight in SIGHTS" :key="sight" :value="sight">
          Steps of up to {{ counted(sight, 'run move') }}
        </option>
      </select>
      <small>Hints, the coach and reviews ask you to see no further.</small>
    </label>
    <h3>In a game</h3>
    <label class="check"><input v-model="isCoached" type="checkbox" />Coach: stop me when a safe step is left</label>
    <label v-for="[key, label] in IN_A_GAME" :key="key" class="check"
      ><input v-model="settings[key]" type="checkbox" />{{ label }}</label
    >
    <h3>On the board</h3>
    <label v-for="[key, label] in ON_THE_BOARD" :key="key" class="check"
      ><input v-model="settings[key]" type="checkbox" />{{ label }}</label
    >
    <h3>Theme</h3>
    <SegmentSwitch v-model="settings.theme" label="Theme" :options="THEMES" />
  </ModalSheet>
</template>
