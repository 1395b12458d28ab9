// Compares methods by playing them on the same deals.
import { range } from '../../base/numbers';
import type { Batch } from '../../jobs/node/batch';
import type { Estimate } from '../../lessons/measurements';
import type { PartId, Wins } from '../../method/measured';
import type { Method, Sight } from '../../method/method';
import type { TermId } from '../../method/terms';
import { meanOf } from '../statistics';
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

export const winsOf = async (trial: Trial, method: Method): Promise<Wins> => ({
  games: trial.games,
  wins: (await played(trial, method)).filter(({ won }) => won).length,
});

/** How far one method is ahead of another on the same deals. Progress is far less noisy than wins. */
export interface Lead {
  readonly wins: Estimate;
  readonly progress: Estimate;
}

async function leadOver(trial: Trial, method: Method, other: Method, from?: number): Promise<Lead> {
  const [ours, theirs] = [await played(trial, method, from), await played(trial, other, from)];
  return {
    wins: meanOf(ours.map(({ won }, at) => Number(won) - Number(theirs[at].won))),
    progress: meanOf(ours.map(({ progress }, at) => progress - theirs[at].progress)),
  };
}

const weightsIn = (method: Method): { count: (typeof COUNTS)[number]; term: TermId; weight: number }[] =>
  COUNTS.flatMap((count) =>
    Object.entries(method[count]).map(([term, weight]) => ({ count, term: term as TermId, weight })),
  );

/** The method without each of its terms and rules. */
const lessersOf = (method: Method): Map<PartId, Method> =>
  new Map([
    ...weightsIn(method).map(({ count, term }): [PartId, Method] => [
      count === 'count' ? term : `deal:${term}`,
      { ...method, [count]: { ...method[count], [term]: 0 } },
    ]),
    ...method.rules.map((rule): [PartId, Method] => [
      rule,
      { ...method, rules: method.rules.filter((other) => other !== rule) },
    ]),
  ]);

export const partsOf = (method: Method): PartId[] => [...lessersOf(method).keys()];

/** The method's lead over itself without one part. */
export const worthOf = (trial: Trial, method: Method, part: PartId): Promise<Lead> =>
  leadOver(trial, method, lessersOf(method).get(part) ?? method);

/**
 * Moves each weight up and down by about a third, until no change helps. It keeps and yields each change that surely
 * makes more progress, and wins no less.
 */
export async function* improvements(trial: Trial, start: Method): AsyncGenerator<[Method, Lead]> {
  for (let method = start, before; method !== before;) {
    before = method;
    for (const { count, term, weight } of weightsIn(before)) {
      for (const sign of [1, -1]) {
        const other = { ...method, [count]: { ...method[count], [term]: weight + sign * Math.ceil(weight / 3) } };
        const lead = await leadOver(trial, other, method, FIRST_TUNING_DEAL);
        if (lead.progress.low <= 0 || lead.wins.value < 0) continue;
        method = other;
        yield [method, lead];
      }
    }
  }
}
