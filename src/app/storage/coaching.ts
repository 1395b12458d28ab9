import { computed, type WritableComputedRef } from 'vue';
import { useProgress } from './progress';
import { useSettings } from './settings';

/** Whether the coach is on. Until the player says, it is on for one who has answered on Home or solved an exercise. */
export function useCoaching(): WritableComputedRef<boolean> {
  const { settings } = useSettings();
  const store = useProgress();
  return computed({
    get: () => settings.coach ?? (settings.knowsRules !== undefined || store.progress.solved.length > 0),
    set(isOn) {
      settings.coach = isOn;
    },
  });
}
