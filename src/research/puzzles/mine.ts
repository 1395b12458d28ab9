// Fills the quotas, a few games at a time, so that each round looks only for what is still lacking.
import { range } from '../../base/numbers';
import { readLog } from '../../formats/read';
import { tagValue } from '../../game/tags';
import type { Batch } from '../../jobs/node/batch';
import { type Theme, type ThemeId, themeNamed, THEMES } from '../../lessons/puzzles/themes';
import type { VariantId } from '../../rules/variant';
import { judgementInGame, type Mined, puzzleOnTable, techniquesInGame } from './puzzles.job';
import { countsTowards, type Quota, QUOTAS, sizeOf } from './quotas';

const GAMES_A_ROUND = 6;
/** The two kinds come from different deals, so that no table, and no id, is used twice. */
const SOURCES = {
  technique: { job: techniquesInGame, firstDeal: 3_000_000 },
  judgement: { job: judgementInGame, firstDeal: 4_000_000 },
};

function minedOf(log: string): Mined & { id: string } {
  const { tags } = readLog(log);
  const [id = '', theme, runMoves] = ['Id', 'Theme', 'RunMoves'].map((name) => tagValue(tags, name));
  return { id, theme: themeNamed(theme) as ThemeId, runMoves: Number(runMoves), log };
}

/** Checks puzzles again. Players have progress stored under their ids, so one that makes no puzzle now stays as it was. */
export async function rechecked(batch: Batch, logs: readonly string[]): Promise<string[]> {
  const tables = logs.map((log) => ({ variant: readLog(log).root.position.rules.variant, log }));
  return (await batch.run(puzzleOnTable, tables)).map((log, at) => log ?? logs[at]);
}

/**
 * A variant's released puzzles under their own ids, and more of one kind from at most this many games. The rules alone
 * prove a technique puzzle, so only those of judgement are checked again.
 */
export async function mine(
  batch: Batch,
  kind: Theme['kind'],
  variant: VariantId,
  games: number,
  released: readonly string[],
): Promise<Mined[]> {
  const { job, firstDeal } = SOURCES[kind];
  const quotas = (QUOTAS.get(variant) ?? []).filter(({ theme }) => THEMES[theme].kind === kind);
  const old = released.map(minedOf);
  const doubted = old.filter(({ theme }) => kind === 'judgement' && THEMES[theme].kind === kind);
  const checked = await rechecked(
    batch,
    doubted.map(({ log }) => log),
  );
  const kept: Mined[] = [...old.filter((each) => !doubted.includes(each)), ...checked.map(minedOf)];
  // Another engine plays a deal otherwise, so mining it again would give an old id to a new table.
  const isUnused = (deal: number): boolean => !old.some(({ id }) => id.startsWith(`${variant}-${deal}-`));
  const fullness = (quota: Quota): number => kept.filter((mined) => countsTowards(quota, mined)).length / sizeOf(quota);
  for (let played = 0; played < games; played += GAMES_A_ROUND) {
    const wanted = quotas.filter((quota) => fullness(quota) < 1).sort((a, b) => fullness(a) - fullness(b));
    if (wanted.length === 0) break;
    const round = range(firstDeal + played, GAMES_A_ROUND)
      .filter(isUnused)
      .map((deal) => ({ variant, deal, wanted }));
    for (const mined of (await batch.run(job, round)).flat()) {
      if (wanted.some((quota) => countsTowards(quota, mined) && fullness(quota) < 1)) kept.push(mined);
    }
  }
  return kept;
}
