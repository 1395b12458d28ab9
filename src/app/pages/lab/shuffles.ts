// One deal is mostly luck, so the engine plays the same table many times over, with the unseen cards shuffled.
import { computed, type ComputedRef, onScopeDispose, shallowRef } from 'vue';
import { range } from '../../../base/numbers';
import { spread } from '../../../jobs/spread';
import { LIFTS } from '../../../rules/variant';
import { ANALYSTS, poolOf, type Engine } from '../../workers/engine-workers';
import { complain } from '../../workers/live';

export const SHUFFLES = 100;

export interface Shuffles {
  /** For each rule, whether it won each of the shuffles played so far. */
  readonly wins: ComputedRef<boolean[][]>;
  readonly played: ComputedRef<number>;
  readonly isRunning: ComputedRef<boolean>;
  /** Goes on from wherever it stopped. */
  start(): Promise<void>;
  stop(): void;
}

/** The shuffles of the table at the end of a log. */
export function useShuffles(log: string): Shuffles {
  const results = shallowRef<ReadonlyMap<number, readonly boolean[]>>(new Map());
  const running = shallowRef<AbortController>();

  const playShuffle = (engine: Engine, seed: number): Promise<boolean[]> =>
    Promise.all(LIFTS.map(({ lift }) => engine.winsShuffle(log, lift, seed)));

  function stop(): void {
    running.value?.abort();
    running.value = undefined;
  }

  async function start(): Promise<void> {
    running.value = new AbortController();
    const { signal } = running.value;
    const seeds = range(1, SHUFFLES).filter((seed) => !results.value.has(seed));
    const onResult = (won: boolean[], at: number): void => {
      results.value = new Map(results.value).set(seeds[at], won);
    };
    try {
      await spread(poolOf(ANALYSTS, playShuffle), seeds, { signal, onResult });
    } catch (error) {
      if (!signal.aborted) complain(error);
    }
    if (!signal.aborted) stop();
  }

  onScopeDispose(stop);
  return {
    wins: computed(() => LIFTS.map((_, at) => [...results.value.values()].map((won) => won[at]))),
    played: computed(() => results.value.size),
    isRunning: computed(() => running.value !== undefined),
    start,
    stop,
  };
}
