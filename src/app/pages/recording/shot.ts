import { computedAsync, useObjectUrl } from '@vueuse/core';
import { computed, type ComputedRef } from 'vue';
import type { Image } from '../../opening/boxes';
import { storedShot } from '../../opening/recording-files';
import { useRecording } from '../../opening/recording-store';
import type { Shot } from '../../workers/recording-worker';

/** The last recording's frame at a time, once it has loaded. There is none if storage refused it. */
export function useShot(time: () => number): ComputedRef<(Image & Shot) | undefined> {
  const store = useRecording();
  const shot = computedAsync(() => store.recording && storedShot(store.recording.id, time()));
  const url = useObjectUrl(() => shot.value && new Blob([shot.value.jpeg], { type: 'image/jpeg' }));
  return computed(() => (shot.value && url.value ? { ...shot.value, url: url.value } : undefined));
}
