// Compares methods by playing them on the same deals.
import { range } from '../../base/numbers';
import type { Batch } from '../../jobs/node/batch';
import type { Estimate } from '../../lessons/measurements';
import type { Method, Sight } from '../../method/method';
import type { TermId } from '../../method/terms';
import { leadOf, meanOf, shareOf } from '../statistics';
import { methodGame } from './method-game.job';

/** Tuning keeps away from the deals that are reported, which start at 1. */
const FIRST_TUNING_DEAL = 7_000_001;
const COUNTS = ['count', 'dealCount'] as const;

export interface Trial {
  readonly batch: Batch;
  readonly sight: Sight;
  readonly games: number;
}

const played = ({ batch, sight, games }: Trial, method: Method, from = 1): Promise<ReturnType<typeof methodGame>[]> =>
  batch.run(
    methodGame,
    range(from, games).map((deal) => ({ variant: method.variant, deal, sight, method })),
  );

const winsOf = async (trial: Trial, method: Method): Promise<boolean[]> =>
  (await played(trial, method)).map(({ won }) => won);

export const winRateOf = async (trial: Trial, method: Method): Promise<Estimate> =>
  shareOf(await winsOf(trial, method));

const weightsIn = (method: Method): { count: (typeof COUNTS)[number]; term: TermId; weight: number }[] =>
  COUNTS.flatMap((count) =>
    Object.entries(method[count]).map(([term, weight]) => ({ count, term: term as TermId, weight })),
  );

/** How much more often the method wins than it would without each of its rules and terms. */
export async function* worths(trial: Trial, method: Method): AsyncGenerator<[string, Estimate]> {
  const whole = await winsOf(trial, method);
  const lead = async (change: Partial<Method>): Promise<Estimate> =>
    leadOf(whole, await winsOf(trial, { ...method, ...change }));
  for (const rule of method.rules) yield [rule, await lead({ rules: method.rules.filter((other) => other !== rule) })];
  for (const { count, term } of weightsIn(method))
    yield [`${count} ${term}`, await lead({ [count]: { ...method[count], [term]: 0 } })];
}

/**
 * Moves each weight up and down by about a third, and yields the method whenever that surely does better, until no
 * change does. A game scores its win and its progress, which is far less noisy than wins alone.
 */
export async function* improvements(trial: Trial, start: Method): AsyncGenerator<[Method, Estimate]> {
  const scoresOf = async (method: Method): Promise<number[]> =>
    (await played(trial, method, FIRST_TUNING_DEAL)).map(({ won, progress }) => (Number(won) + progress) / 2);
  for (let method = start, before; method !== before;) {
    before = method;
    for (const { count, term, weight } of weightsIn(before)) {
      for (const sign of [1, -1]) {
        const other = { ...method, [count]: { ...method[count], [term]: weight + sign * Math.ceil(weight / 3) } };
        const old = await scoresOf(method);
        const lead = meanOf((await scoresOf(other)).map((score, at) => score - old[at]));
        if (lead.low <= 0) continue;
        method = other;
        yield [method, lead];
      }
    }
  }
}
