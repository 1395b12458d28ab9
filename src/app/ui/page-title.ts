import { type MaybeRefOrGetter, toValue, watchEffect } from 'vue';

export function usePageTitle(title: MaybeRefOrGetter<string | undefined>): void {
  watchEffect(() => {
    document.title = [toValue(title), 'Spinneret'].filter(Boolean).join(' · ');
  });
}
