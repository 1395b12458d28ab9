// Fills the quotas, a few games at a time, so that each round looks only for what is still lacking.
import { range } from '../../base/numbers';
import type { Batch } from '../../jobs/node/batch';
import { type PuzzleEntry, puzzlesIn } from '../../lessons/puzzles/puzzle-file';
import { type Theme, THEMES } from '../../lessons/puzzles/themes';
import type { VariantId } from '../../rules/variant';
import { bestInGame, puzzleOnTable, techniquesInGame } from './puzzles.job';
import { countsTowards, type Quota, quotasFor } from './quotas';

const GAMES_A_ROUND = 6;
/** The two kinds come from different deals, so that no table, and no id, is used twice. */
const SOURCES = {
  technique: { job: techniquesInGame, firstDeal: 3_000_000 },
  best: { job: bestInGame, firstDeal: 5_000_000 },
};

export interface Mined {
  readonly entry: PuzzleEntry;
  readonly log: string;
}

const minedOf = (log: string): Mined => puzzlesIn(log)[0];

/**
 * Checks each `best` puzzle again; the rules alone prove the others. Players have progress stored under the ids, so one
 * that the judge no longer confirms becomes a technique puzzle.
 */
export async function rechecked(batch: Batch, puzzles: readonly Mined[]): Promise<Mined[]> {
  const doubted = puzzles.filter(({ entry }) => THEMES[entry.theme].kind === 'best');
  const tables = doubted.map(({ entry: { variant }, log }) => ({ variant, log }));
  const logs = await batch.run(puzzleOnTable, tables);
  return puzzles.map((puzzle) => {
    const log = doubted.includes(puzzle) ? logs[doubted.indexOf(puzzle)] : puzzle.log;
    if (!log) throw new Error(`The table of ${puzzle.entry.id} makes no puzzle now. Give that id another by hand.`);
    return minedOf(log);
  });
}

/** A variant's released puzzles under their own ids, and more of one kind from at most this many games. */
export async function mine(
  batch: Batch,
  kind: Theme['kind'],
  variant: VariantId,
  games: number,
  released: readonly Mined[],
): Promise<Mined[]> {
  const { job, firstDeal } = SOURCES[kind];
  const quotas = quotasFor(kind, variant);
  const kept = kind === 'best' ? await rechecked(batch, released) : [...released];
  // Another player plays a deal otherwise, so mining it again would give an old id to a new table.
  const isUnused = (deal: number): boolean => !released.some(({ entry }) => entry.id.startsWith(`${variant}-${deal}-`));
  const fullness = (quota: Quota): number =>
    kept.filter(({ entry }) => countsTowards(quota, entry)).length / quota.size;
  for (let played = 0; played < games; played += GAMES_A_ROUND) {
    const wanted = quotas.filter((quota) => fullness(quota) < 1).sort((a, b) => fullness(a) - fullness(b));
    if (wanted.length === 0) break;
    const round = range(firstDeal + played, GAMES_A_ROUND)
      .filter(isUnused)
      .map((deal) => ({ variant, deal, wanted }));
    for (const mined of (await batch.run(job, round)).flat().map(minedOf)) {
      if (wanted.some((quota) => countsTowards(quota, mined.entry) && fullness(quota) < 1)) kept.push(mined);
    }
  }
  return kept;
}
