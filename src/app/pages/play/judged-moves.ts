// The engine's word on the moves that would show a card. They are judged while the player thinks, so that none waits.
import type { Coaching } from '../../../api/coaching';
import { writeLogTo } from '../../../formats/write';
import { append, type Game, type GameNode, namesFor } from '../../../game/tree';
import type { Sight } from '../../../method/method';
import { refusalOf } from '../../../rules/legal';
import { DEAL, type Move, moveText, shift } from '../../../rules/move';
import { previewAll } from '../../../rules/play';
import type { Position } from '../../../rules/position';
import { runLength } from '../../../rules/run';
import { QUICK_SEARCH, singleMovesFor } from '../../../rules/single-moves-for';
import { drawCards } from '../../game/unknown-cards';
import { engineWorkers } from '../../workers/engine-workers';

/** Each drag that turns a card, as its single moves, the shortest first; and then the deal. */
export function waysToNewCard(position: Position): Move[][] {
  const { rules, columns } = position;
  const drags = columns.flatMap(({ down, up }, from) =>
    down.length > 0 && runLength(rules, up) === up.length
      ? columns.flatMap((_, to) =>
          to === from ? [] : [singleMovesFor(position, shift(from, to, up.length), QUICK_SEARCH) ?? []],
        )
      : [],
  );
  const turns = drags.filter((moves) => moves.length > 0 && previewAll(position, moves).fresh);
  return [...turns.sort((a, b) => a.length - b.length), ...(refusalOf(position, DEAL) ? [] : [[DEAL]])];
}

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
    for (const moves of waysToNewCard(this.node.position)) {
      if (signal.aborted) return;
      await this.of(moves);
    }
  }
}
