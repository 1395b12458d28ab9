import { toReactive } from '@vueuse/core';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { watchEffect } from 'vue';
import { DEFAULT_SIGHT, SIGHTS } from '../../method/sight';
import { VARIANT_IDS } from '../../rules/variant';
import { stored } from './stored';

const OFF = v.optional(v.boolean(), false);

/** A theme, a game or a sight that this version does not know costs the player that one choice, and no other. */
const SETTINGS = v.object({
  theme: v.fallback(v.picklist(['auto', 'light', 'dark']), 'auto'),
  fourColours: OFF,
  sound: OFF,
  dim: OFF,
  joins: OFF,
  oneTap: OFF,
  /** One drag makes a whole run move. */
  carry: v.optional(v.boolean(), true),
  /** The unseen cards by rank. */
  count: OFF,
  /** The method's count. */
  liveCount: OFF,
  /** Undefined until the player says: see `useCoaching`. */
  coach: v.optional(v.boolean()),
  hideClock: OFF,
  leftHanded: OFF,
  winnableOnly: OFF,
  noUndo: OFF,
  /** The player's game, which the table, the lessons, the puzzles and Progress follow. */
  variant: v.fallback(v.picklist(VARIANT_IDS), 'spider'),
  /** Undefined until the player has answered on Home. */
  knowsRules: v.optional(v.boolean()),
  sight: v.fallback(v.picklist(SIGHTS), DEFAULT_SIGHT),
});

export type Settings = v.InferOutput<typeof SETTINGS>;

export const useSettings = defineStore('settings', () => {
  // Another tab replaces the whole record. This one object follows it, so callers may hold on to it.
  const settings: Settings = toReactive(stored('settings', () => v.parse(SETTINGS, {}), SETTINGS));
  watchEffect(() => {
    const { dataset } = document.documentElement;
    dataset.theme = settings.theme;
    dataset.hand = settings.leftHanded ? 'left' : 'right';
    dataset.fourColours = String(settings.fourColours);
  });
  return { settings };
});
