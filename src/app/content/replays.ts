// Every replay with its text, for a page that lists them.
import { computed, type ComputedRef } from 'vue';
import { useReplayFiles } from './replay-files';

export interface Replay {
  /** Its address: `/review/NAME`. */
  readonly name: string;
  readonly text: string;
  /** Every copy of the app has it. */
  readonly isShipped: boolean;
}

const TEXTS = import.meta.glob<string>('../../../replays/*.spider', { query: '?raw', import: 'default', eager: true });

export function useReplays(): ComputedRef<Replay[]> {
  const files = useReplayFiles();
  return computed(() =>
    files.value.map(({ name, path, text }) => ({
      name,
      text: text ?? TEXTS[`../../../${path}`],
      isShipped: text === undefined,
    })),
  );
}
