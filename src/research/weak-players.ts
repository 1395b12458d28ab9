// A ladder of weak players, who stand in for people in training, calibration and benchmarks. Each is the fair engine
// with a small budget, so that it misses long lines, and with noise, so that it misjudges short ones.
import { playOut } from '../api/play-out';
import { type Random, twister } from '../base/random';
import { type SpeltLine, spellOut } from '../engine/plan/line';
import { shorten } from '../engine/plan/shorten';
import { type CodedTable, codedTableOf } from '../engine/search/coded-table';
import { type Offer, type Searcher, shippedSearcher } from '../engine/search/searcher';
import { appendAll, type Game, numberedGame } from '../game/tree';
import type { Move } from '../rules/move';
import { isStranded, type Position } from '../rules/position';
import { rulesOf, type VariantId } from '../rules/variant';
import { blind, imagine } from '../rules/view';

export interface Weakness {
  /** For each decision. */
  readonly budget: number;
  /** The scale of the random error in each plan's value, in log-odds. */
  readonly noise: number;
}

/** Weakest first. `npm run bench -- weakPlayers` prints how often each wins. */
export const WEAK_PLAYERS = {
  novice: { budget: 20, noise: 0.2 },
  beginner: { budget: 45, noise: 0.12 },
  casual: { budget: 80, noise: 0.1 },
  keen: { budget: 180, noise: 0.08 },
} as const satisfies Record<string, Weakness>;

export type WeakPlayer = keyof typeof WEAK_PLAYERS;
export const WEAK_PLAYER_NAMES = Object.keys(WEAK_PLAYERS) as readonly WeakPlayer[];

/** How many of the plans for each way to stop a weak player weighs. */
const PLANS_WEIGHED = 3;
/** A player with no card in sight looks this many times as long before giving up. */
const PERSISTENCE = 10;

/** Gumbel noise. The largest of several scores with it added is a softmax choice among them. */
const gumbel = (pick: Random): number => -Math.log(-Math.log((pick(1e6) + 0.5) / 1e6));

/** Searches a table, and gives the places to stop in the order that a weak player likes them. */
export function noisyOffers(searcher: Searcher, table: CodedTable, { budget, noise }: Weakness, pick: Random): Offer[] {
  searcher.search(table, { budget, limit: budget * PERSISTENCE });
  return searcher
    .bestOffers(PLANS_WEIGHED)
    .map((offer) => ({ offer, liking: offer.score + noise * gumbel(pick) }))
    .sort((a, b) => b.liking - a.liking)
    .map(({ offer }) => offer);
}

const isPlayable = (line: SpeltLine | undefined): line is SpeltLine =>
  line !== undefined && line.moves.length > 0 && !isStranded(line.end.position);

/** A weak player's moves up to the next new card or set. Empty when it gives up. No unseen card is read. */
export function weakPlan(player: WeakPlayer | Weakness, position: Position, pick: Random): Move[] {
  const searcher = shippedSearcher();
  const weakness = typeof player === 'string' ? WEAK_PLAYERS[player] : player;
  const known = blind(position);
  searcher.setRules(known.rules);
  for (const { node, stop } of noisyOffers(searcher, codedTableOf(known), weakness, pick)) {
    if (stop.kind === 'none') continue;
    const line = spellOut(known, searcher.runMovesTo(node), stop.kind === 'deal');
    if (isPlayable(line)) return shorten(known, line).moves;
  }
  return [];
}

/** A weak player plays on from a position with no `??`, to the end and with no undo. */
export const weakPlayOut = (player: WeakPlayer | Weakness, start: Position, pick: Random): ReturnType<typeof playOut> =>
  playOut({ planFrom: (known) => ({ moves: weakPlan(player, imagine(known), pick) }) }, start);

/** A weak player's game of a numbered deal. The same arguments always give the same game. */
export function weakGame(player: WeakPlayer | Weakness, variant: VariantId, deal: number): Game {
  const game = numberedGame(rulesOf(variant), String(deal));
  const { moves } = weakPlayOut(player, game.root.position, twister(BigInt(deal)));
  appendAll(game.root, moves);
  return game;
}
