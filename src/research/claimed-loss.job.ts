// Holds the loss that the analysis claims for a weak player's marks against paired rollouts of the two lines.
import { isMarked, type Verdict } from '../analysis/verdict';
import { analyseGame } from '../api/replies';
import { sum } from '../base/numbers';
import { twister } from '../base/random';
import { LEVELS } from '../engine/plan/levels';
import { readAction } from '../formats/read';
import { stretchesOf } from '../game/stretch';
import { lineAfter } from '../game/tree';
import type { Move } from '../rules/move';
import { preview } from '../rules/play';
import type { Position } from '../rules/position';
import type { VariantId } from '../rules/variant';
import { rollouts, stretcherWith } from './rollouts';
import { leadOf } from './statistics';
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

function movesFrom(start: Position, written: readonly string[]): Move[] {
  let position = start;
  return written.map((text) => {
    const move = readAction(position, text) as Move;
    position = preview(position, move).position;
    return move;
  });
}

/** It checks each stretch that has just one mark. The rollouts search as `quick` does, since the chances are its own. */
export function checkedMarks({ variant, player, deal, shuffles }: MarksToCheck): CheckedMark[] {
  const game = weakGame(player, variant, deal);
  const { moves } = analyseGame(game, 'quick');
  const pick = twister(BigInt(deal));
  return stretchesOf(game.root, lineAfter(game.root)).flatMap(({ start, nodes }) => {
    const judged = moves.slice(start.ply, start.ply + nodes.length);
    if (judged.filter(({ loss }) => isMarked(loss)).length !== 1) return [];
    const at = judged.findIndex(({ loss }) => isMarked(loss));
    const { position } = nodes[at - 1] ?? start;
    const lines = [movesFrom(position, judged[at].best), nodes.slice(at).map(({ action }) => action as Move)];
    const [best, played] = rollouts(position, lines, shuffles, pick, stretcherWith(LEVELS.quick(position.rules)));
    const claimed = sum(judged.slice(at).map(({ loss }) => loss));
    return { verdict: judged[at].verdict, claimed, found: leadOf(best, played).value };
  });
}
