// Fills the quotas, a few games at a time, so that each round looks only for what is still lacking.
import { range } from '../../base/numbers';
import type { Batch } from '../../jobs/node/batch';
import { type Theme, THEMES } from '../../lessons/puzzles/themes';
import type { VariantId } from '../../rules/variant';
import { judgementInGame, type Mined, techniquesInGame } from './puzzles.job';
import { countsTowards, type Quota, QUOTAS, sizeOf } from './quotas';

const GAMES_A_ROUND = 6;
/** The two kinds come from different deals, so that no table, and no id, is used twice. */
const SOURCES = {
  technique: { job: techniquesInGame, firstDeal: 3_000_000 },
  judgement: { job: judgementInGame, firstDeal: 4_000_000 },
};

/** Puzzles of one kind and variant, from at most this many games. */
export async function mine(batch: Batch, kind: Theme['kind'], variant: VariantId, games: number): Promise<Mined[]> {
  const { job, firstDeal } = SOURCES[kind];
  const quotas = (QUOTAS.get(variant) ?? []).filter(({ theme }) => THEMES[theme].kind === kind);
  const kept: Mined[] = [];
  const fullness = (quota: Quota): number => kept.filter((mined) => countsTowards(quota, mined)).length / sizeOf(quota);
  for (let played = 0; played < games; played += GAMES_A_ROUND) {
    const wanted = quotas.filter((quota) => fullness(quota) < 1).sort((a, b) => fullness(a) - fullness(b));
    if (wanted.length === 0) break;
    const round = range(firstDeal + played, GAMES_A_ROUND).map((deal) => ({ variant, deal, wanted }));
    for (const mined of (await batch.run(job, round)).flat()) {
      if (wanted.some((quota) => countsTowards(quota, mined) && fullness(quota) < 1)) kept.push(mined);
    }
  }
  return kept;
}
