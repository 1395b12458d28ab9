// One deal is mostly luck, so the engine plays the same table many times over, with the unseen cards shuffled.
import { computed, type ComputedRef, shallowReactive } from 'vue';
import { range } from '../../../base/numbers';
import { spread } from '../../../jobs/spread';
import { LIFTS } from '../../../rules/variant';
import { type Job, jobOf } from '../../ui/job';
import { ANALYSTS, type Engine, poolOf } from '../../workers/engine-workers';

export const SHUFFLES = 100;

/**
 * The shuffles of the table at the end of a log. `wins` says, for each rule, whether it won each of those played so far.
 * The job goes on from wherever it stopped.
 */
export function useShuffles(log: string): { wins: ComputedRef<boolean[][]>; job: Job } {
  const results = shallowReactive(new Map<number, readonly boolean[]>());
  const playShuffle = (engine: Engine, seed: number): Promise<boolean[]> =>
    Promise.all(LIFTS.map(({ lift }) => engine.winsShuffle(log, lift, seed)));

  const job = jobOf(async (signal) => {
    const seeds = range(1, SHUFFLES).filter((seed) => !results.has(seed));
    await spread(poolOf(ANALYSTS, playShuffle), seeds, { signal, onResult: (won, seed) => results.set(seed, won) });
  });
  return { wins: computed(() => LIFTS.map((_, at) => [...results.values()].map((won) => won[at]))), job };
}
