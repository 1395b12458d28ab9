<script setup lang="ts">
import ModalSheet from './ModalSheet.vue';
import SegmentSwitch from './SegmentSwitch.vue';
import { type Settings, useSettings } from '../storage/settings';

const { settings } = useSettings();

const THEMES = [
  { value: 'auto', label: 'As the device' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

const GROUPS: Record<string, [Exclude<keyof Settings, 'theme' | 'variant' | 'knowsRules' | 'sight'>, string][]> = {
  'On every board': [
    ['fourColours', 'Four colours for the four suits'],
    ['dim', 'Dim the cards that cannot lift'],
    ['joins', 'Mark off-suit joins more strongly'],
    ['oneTap', 'One tap sends a run to the best spot'],
  ],
  'In a game': [
    ['carry', 'Carry a dropped mixed run through empty columns'],
    ['count', 'Count the unseen cards by rank'],
    ['coach', 'Coach: speak up after a costly move'],
    ['sound', 'Quiet sounds'],
  ],
};
</script>

<template>
  <ModalSheet title="Settings">
    <SegmentSwitch v-model="settings.theme" label="Theme" :options="THEMES" />
    <template v-for="(options, group) in GROUPS" :key="group">
      <h3>{{ group }}</h3>
      <label v-for="[key, label] in options" :key="key" class="check"
        ><input v-model="settings[key]" type="checkbox" />{{ label }}</label
      >
    </template>
  </ModalSheet>
</template>
