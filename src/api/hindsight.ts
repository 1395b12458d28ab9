import { type Game, lineAfter, withRevealed } from '../game/tree';
import { isWon } from '../rules/position';
import { solvePosition } from './replies';

export interface Hindsight {
  /** The last move after which a win was found, with the line; null if none was. 0 is the start. */
  winnable: { after: number; line: string[] } | null;
  /** The first move after which the game is proved lost; null if none is. */
  lostAfter: number | null;
  /** The two meet, or the game was won. Otherwise the moves between them are unknown. */
  exact: boolean;
}

/**
 * Asks the solver, with every card known, how long the game could still be won. Without undos, a game that is once
 * lost stays lost, so the moves can be bisected; only those still standing at the end are looked at.
 */
export function* hindsightOf(game: Game, seconds: number): Generator<number, Hindsight> {
  const nodes = [game.root];
  for (const node of lineAfter(game.root)) {
    if (node.action?.kind === 'undo') nodes.pop();
    else nodes.push(node);
  }
  const last = nodes[nodes.length - 1];
  if (isWon(last.position)) return { winnable: { after: last.ply, line: [] }, lostAfter: null, exact: true };

  const result: Hindsight = { winnable: null, lostAfter: null, exact: false };
  let [low, high, lostIndex] = [-1, nodes.length, Infinity];
  for (let probe = nodes.length - 1, done = 1; high - low > 1; probe = (low + high) >> 1, done++) {
    const { result: outcome, moves } = solvePosition(withRevealed(nodes[probe]), seconds);
    if (outcome === 'solved') [low, result.winnable] = [probe, { after: nodes[probe].ply, line: moves }];
    else high = probe;
    if (outcome === 'unsolvable') [lostIndex, result.lostAfter] = [probe, nodes[probe].ply];
    yield Math.min(1, done / (Math.log2(nodes.length) + 2));
  }
  return { ...result, exact: lostIndex === low + 1 || low === nodes.length - 1 };
}
