// Holds the loss that the analysis claims for a weak player's marks against paired rollouts of the two lines.
import { isMarked, type Verdict } from '../analysis/verdict';
import { analyseGame } from '../api/replies';
import { mean, range, sum } from '../base/numbers';
import { type Random, twister } from '../base/random';
import { LEVELS } from '../engine/plan/levels';
import { searchWith } from '../engine/search/effort';
import { showsCard } from '../engine/search/stop';
import { advance } from '../engine/search/world';
import { readLine } from '../formats/read-line';
import { stretchesOf } from '../game/stretch';
import { lineAfter } from '../game/tree';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import type { VariantId } from '../rules/variant';
import { reshuffled, winsFrom, worldAfter } from './rollouts';
import { cardLuck } from './training/card-luck';
import { weakGame, type WeakPlayer } from './weak-players';

export interface CheckedMark {
  readonly verdict: Verdict;
  readonly claimed: number;
  /** How much more often the engine's line won than the player's. */
  readonly found: number;
}

interface MarksToCheck {
  readonly variant: VariantId;
  readonly player: WeakPlayer;
  readonly deal: number;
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
    const { node, stop } = searchWith(searcher, world, effort).best;
    if (stop.kind === 'none') return undefined;
    const stretch = { runMoves: searcher.runMovesTo(node), deals: stop.kind === 'deal' };
    if (showsCard(stop)) luck += cardLuck(searcher, world, stretch, LUCK_GUESSES, pick);
    return advance(world, stretch.runMoves, stretch.deals);
  });
  return Number(won) - luck;
}

/** It checks each stretch that has just one mark. */
export function checkedMarks({ variant, player, deal, shuffles }: MarksToCheck): CheckedMark[] {
  const game = weakGame(player, variant, deal);
  const { moves } = analyseGame(game, 'quick');
  const pick = twister(BigInt(deal));
  return stretchesOf(game.root, lineAfter(game.root)).flatMap(({ start, nodes }) => {
    const judged = moves.slice(start.ply, start.ply + nodes.length);
    if (judged.filter(({ loss }) => isMarked(loss)).length !== 1) return [];
    const at = judged.findIndex(({ loss }) => isMarked(loss));
    const { position } = nodes[at - 1] ?? start;
    const best = readLine(position, judged[at].best);
    const played = nodes.slice(at).map(({ action }) => action as Move);
    const leads = range(0, shuffles).map(() => {
      const guess = reshuffled(position, pick);
      return resultAfter(guess, best, pick) - resultAfter(guess, played, pick);
    });
    const claimed = sum(judged.slice(at).map(({ loss }) => loss));
    return { verdict: judged[at].verdict, claimed, found: mean(leads) };
  });
}
