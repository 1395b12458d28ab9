import { writeLogTo } from '../../formats/write';
import { type Game, gameFrom, type GameNode, lineTo } from '../../game/tree';
import type { Analyse } from '../../practice/question';

/** A game with no tags of its own and no moves, from the start of this node's tree. */
export const gameBehind = (node: GameNode): Game => gameFrom((lineTo(node)[0]?.parent ?? node).position);

/** Most lessons never need the engine, so the way to it loads on the first call. */
export const analyse: Analyse = async (end, fromPly, asked) => {
  const { engineWorkers } = await import('../workers/engine-workers');
  return engineWorkers.hint.ask((engine) => engine.answer(writeLogTo(gameBehind(end), end), fromPly, asked));
};
