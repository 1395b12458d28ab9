// Plays the games behind `src/method/measured.json`.
import type { Batch } from '../../jobs/node/batch';
import type { Measured } from '../../method/measured';
import { DEFAULT_SIGHT, type Method, METHODS, type Sight, SIGHTS } from '../../method/method';
import { rounded } from '../statistics';
import { partsOf, winsOf, worthOf } from './trials';

const MOST_GAMES = 20_000;
const MANY_GAMES = 4000;
const FEW_GAMES = 1000;

/** The figures that are quoted most get more games, and most go to the methods that are changed for a point or two. */
function gamesFor({ variant, count, rules }: Method, sight: Sight): number {
  if (sight !== DEFAULT_SIGHT) return variant === 'spider' && sight === 4 ? MANY_GAMES : FEW_GAMES;
  return count === METHODS[0].count && rules === METHODS[0].rules ? MANY_GAMES : MOST_GAMES;
}

/** Measures one figure afresh, and leaves the others as they were. */
type Measure = (batch: Batch, measured: Measured, games?: number) => Promise<Measured>;

const rungs = METHODS.flatMap((method) =>
  SIGHTS.map((sight): [string, Measure] => [
    `${method.variant}:${sight}`,
    async (batch, { ladder, worth }, games = gamesFor(method, sight)) => {
      const wins = await winsOf({ batch, sight, games }, method);
      return { ladder: { ...ladder, [method.variant]: { ...ladder[method.variant], [sight]: wins } }, worth };
    },
  ]),
);

const worths = partsOf(METHODS[0]).map((part): [string, Measure] => [
  part,
  async (batch, { ladder, worth }, games = MANY_GAMES) => {
    const { wins } = await worthOf({ batch, sight: DEFAULT_SIGHT, games }, METHODS[0], part);
    const [points, margin] = [wins.value, wins.high - wins.value].map((share) => rounded(100 * share, 1));
    return { ladder, worth: { spider: { ...worth.spider, [part]: { games, points, margin } } } };
  },
]);

/** By name: a game with a sight, such as `spider:3`, or a rule or term of the four-suit method. */
export const FIGURES: Readonly<Record<string, Measure>> = Object.fromEntries([...rungs, ...worths]);
