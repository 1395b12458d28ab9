// The engine's word on the moves that would show a card. They are judged while the player thinks, so that none waits.
import type { Coaching } from '../../../api/coaching';
import { writeLogTo } from '../../../formats/write';
import { append, type Game, type GameNode, namesFor } from '../../../game/tree';
import type { Sight } from '../../../method/method';
import { type Move, moveText } from '../../../rules/move';
import { drawCards } from '../../game/unknown-cards';
import { engineWorkers } from '../../workers/engine-workers';

/** The node that some moves would lead to, outside the tree. Its judgement never rests on the card that it shows. */
function trialEnd(parent: GameNode, [move, ...rest]: readonly Move[]): GameNode {
  const node = append(parent, move, namesFor(parent, move) ?? drawCards(parent, move));
  parent.children.pop();
  return node.fresh || rest.length === 0 ? node : trialEnd(node, rest);
}

/** The judgements of one table's moves, at one sight. */
export class JudgedMoves {
  private readonly asked = new Map<string, Promise<Coaching>>();
  private readonly game: Game;
  private readonly node: GameNode;
  private readonly sight: Sight;

  constructor(game: Game, node: GameNode, sight: Sight) {
    this.game = game;
    this.node = node;
    this.sight = sight;
  }

  of(moves: readonly Move[]): Promise<Coaching> {
    const { game, node, sight } = this;
    const key = moves.map(moveText).join(' ');
    const coaching =
      this.asked.get(key) ??
      engineWorkers.hint.ask((engine) => engine.coaching(writeLogTo(game, trialEnd(node, moves)), node.ply, sight));
    this.asked.set(key, coaching);
    return coaching;
  }

  /** One at a time, so that the player's own move or hint waits behind one at most. */
  async judgeAhead(signal: AbortSignal): Promise<void> {
    const { waysToNewCard } = await import('./ways-to-new-card');
    for (const moves of waysToNewCard(this.node.position)) {
      if (signal.aborted) return;
      await this.of(moves);
    }
  }
}
