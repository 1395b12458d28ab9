import { defineStore } from 'pinia';
import { watchEffect } from 'vue';
import type { VariantId } from '../../rules/variant';
import { stored } from './stored';

export interface Settings {
  theme: 'auto' | 'light' | 'dark';
  fourColours: boolean;
  dim: boolean;
  joins: boolean;
  oneTap: boolean;
  carry: boolean;
  count: boolean;
  coach: boolean;
  winnableOnly: boolean;
  /** The game last dealt. */
  variant: VariantId;
}

export const useSettings = defineStore('settings', () => {
  const settings = stored<Settings>('settings', () => ({
    theme: 'auto',
    fourColours: false,
    dim: false,
    joins: false,
    oneTap: false,
    carry: false,
    count: false,
    coach: false,
    winnableOnly: false,
    variant: 'spider-2',
  }));
  watchEffect(() =>
    Object.assign(document.documentElement.dataset, {
      theme: settings.value.theme,
      fourColours: settings.value.fourColours,
    }),
  );
  return { settings };
});
