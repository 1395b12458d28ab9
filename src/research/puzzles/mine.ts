// Fills the shelves, a few games at a time, so that each round looks only for what is still lacking.
import { range } from '../../base/numbers';
import type { Batch } from '../../jobs/node/batch';
import { type Theme, THEMES } from '../../lessons/puzzles/themes';
import type { VariantId } from '../../rules/variant';
import { judgementInGame, type Mined, techniquesInGame } from './puzzles.job';
import { belongsOn, roomOn, type Shelf, SHELVES } from './shelves';

const GAMES_A_ROUND = 6;
/** The two kinds come from different deals, so that no table, and no id, is used twice. */
const MINES = {
  technique: { job: techniquesInGame, firstDeal: 3_000_000 },
  judgement: { job: judgementInGame, firstDeal: 4_000_000 },
};

/** Puzzles of one kind and variant, from at most this many games. */
export async function mine(batch: Batch, kind: Theme['kind'], variant: VariantId, games: number): Promise<Mined[]> {
  const { job, firstDeal } = MINES[kind];
  const shelves = (SHELVES.get(variant) ?? []).filter(({ theme }) => THEMES[theme].kind === kind);
  const kept: Mined[] = [];
  const fullness = (shelf: Shelf): number => kept.filter((mined) => belongsOn(shelf, mined)).length / roomOn(shelf);
  for (let played = 0; played < games; played += GAMES_A_ROUND) {
    const wanted = shelves.filter((shelf) => fullness(shelf) < 1).sort((a, b) => fullness(a) - fullness(b));
    if (wanted.length === 0) break;
    const round = range(firstDeal + played, GAMES_A_ROUND).map((deal) => ({ variant, deal, wanted }));
    for (const mined of (await batch.run(job, round)).flat()) {
      if (wanted.some((shelf) => belongsOn(shelf, mined) && fullness(shelf) < 1)) kept.push(mined);
    }
  }
  return kept;
}
