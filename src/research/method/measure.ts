// Plays the games behind `src/method/measured.json`.
import type { Batch } from '../../jobs/node/batch';
import type { Measured, Wins } from '../../method/measured';
import { DEFAULT_SIGHT, METHODS, type Sight, SIGHTS } from '../../method/method';
import type { VariantId } from '../../rules/variant';
import { rounded } from '../statistics';
import { winsOf, worths } from './trials';

const MANY_GAMES = 4000;
const FEW_GAMES = 1000;

/** The figures that are quoted most get the most games. */
const gamesFor = (variant: VariantId, sight: Sight): number =>
  sight === DEFAULT_SIGHT || (variant === 'spider' && sight === 4) ? MANY_GAMES : FEW_GAMES;

/** No figure rests on more than `most` deals. */
export async function measure(batch: Batch, most = Infinity): Promise<Measured> {
  const measured: Measured = { ladder: {}, worth: { spider: {} } };
  for (const method of METHODS) {
    const rungs = {} as Record<Sight, Wins>;
    for (const sight of SIGHTS)
      rungs[sight] = await winsOf({ batch, sight, games: Math.min(most, gamesFor(method.variant, sight)) }, method);
    measured.ladder[method.variant] = rungs;
  }
  const games = Math.min(most, MANY_GAMES);
  for await (const [part, { wins }] of worths({ batch, sight: DEFAULT_SIGHT, games }, METHODS[0])) {
    const [points, margin] = [wins.value, wins.high - wins.value].map((share) => rounded(100 * share, 1));
    measured.worth.spider[part] = { games, points, margin };
  }
  return measured;
}
