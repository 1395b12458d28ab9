// Holds what the analysis claims of a weak player's moves, as `loss` or as `avoidable`, against paired rollouts of the two lines.
import { isMarked, type Verdict, verdictFor } from '../analysis/verdict';
import type { JudgedMove } from '../analysis/types';
import { analyseGame } from '../api/replies';
import { mean, range, sum } from '../base/numbers';
import { type Random, twister } from '../base/random';
import { LEVELS } from '../engine/plan/levels';
import { showsCard } from '../engine/search/stop';
import { advance } from '../engine/search/world';
import { readLine } from '../formats/read-line';
import { stretchesOf } from '../game/stretch';
import { type GameNode, lineAfter } from '../game/tree';
import type { Move } from '../rules/move';
import { movesIn } from '../rules/play';
import type { Position } from '../rules/position';
import type { VariantId } from '../rules/variant';
import { reshuffled, winsFrom, worldAfter } from './rollouts';
import { cardLuck } from './training/card-luck';
import { weakGame, type WeakPlayer } from './weak-players';

export interface CheckedMark {
  readonly verdict: Verdict;
  readonly claimed: number;
  /** How much more often the better line won than the player's. */
  readonly found: number;
}

interface MarksToCheck {
  readonly variant: VariantId;
  readonly player: WeakPlayer;
  readonly deal: number;
  readonly claim: 'loss' | 'avoidable';
  /** Shuffles for each mark. */
  readonly shuffles: number;
}

const LUCK_GUESSES = 13;

/**
 * Plays the line and then the rest of the game, searching as `quick` does, since the chances are its own. It gives 1 for
 * a win and 0 for a loss, less the luck of the later cards: the mean is the same, and far fewer games are needed.
 */
function resultAfter(start: Position, line: readonly Move[], pick: Random): number {
  const effort = LEVELS.quick(start.rules);
  let luck = 0;
  const won = winsFrom(worldAfter(start, line), (searcher, world) => {
    const { node, stop } = searcher.search(world, effort);
    if (stop.kind === 'none') return undefined;
    const stretch = { runMoves: searcher.runMovesTo(node), deals: stop.kind === 'deal' };
    if (showsCard(stop)) luck += cardLuck(searcher, world, stretch, LUCK_GUESSES, pick);
    return advance(world, stretch.runMoves, stretch.deals);
  });
  return Number(won) - luck;
}

interface Claim {
  readonly position: Position;
  readonly lines: readonly (readonly Move[])[];
  readonly claimed: number;
}

/** One for each stretch that has just one move with a large loss. */
function lossClaims(root: GameNode, moves: readonly JudgedMove[]): Claim[] {
  return stretchesOf(root, lineAfter(root)).flatMap(({ start, nodes }) => {
    const judged = moves.slice(start.ply, start.ply + nodes.length);
    if (judged.filter(({ loss }) => isMarked(loss)).length !== 1) return [];
    const at = judged.findIndex(({ loss }) => isMarked(loss));
    const { position } = nodes[at - 1] ?? start;
    const lines = [readLine(position, judged[at].best), nodes.slice(at).map(({ action }) => action as Move)];
    return { position, lines, claimed: sum(judged.slice(at).map(({ loss }) => loss)) };
  });
}

function markClaims(root: GameNode, moves: readonly JudgedMove[]): Claim[] {
  const nodes = [root, ...lineAfter(root)];
  return moves.flatMap(({ why, avoidable }, at) => {
    const { position } = nodes[at];
    const lines = why && [movesIn(why.steps), why.played].map((line) => readLine(position, line));
    return lines ? { position, lines, claimed: avoidable } : [];
  });
}

export function checkedMarks({ variant, player, deal, claim, shuffles }: MarksToCheck): CheckedMark[] {
  const game = weakGame(player, variant, deal);
  const { moves } = analyseGame(game, 'quick');
  const pick = twister(BigInt(deal));
  const claims = (claim === 'loss' ? lossClaims : markClaims)(game.root, moves);
  return claims.map(({ position, lines: [better, played], claimed }) => {
    const leads = range(0, shuffles).map(() => {
      const guess = reshuffled(position, pick);
      return resultAfter(guess, better, pick) - resultAfter(guess, played, pick);
    });
    return { verdict: verdictFor(claimed), claimed, found: mean(leads) };
  });
}
