// The engine's work on a game, in stretches that need nothing from each other, so that threads can share them.
import { endsStretch, type Stretch } from '../game/stretch';
import { type GameNode, isUndo } from '../game/tree';
import type { MoveHistory } from './move-history';

/** A stretch to judge. One with no moves asks only for the engine's plan at its start. */
export interface StretchToJudge extends Stretch {
  /** Its table lies within a try, where a cheap search will do. */
  readonly isRough: boolean;
}

/** The tables on which a stretch gives a plan and a win chance. What a new card leads to is the next stretch's business. */
export const tablesOf = ({ start, nodes }: Stretch): GameNode[] => [
  start,
  ...nodes.filter((node) => !endsStretch(node)),
];

/** In the order of the game: the stretches of the standing line, and each table that they leave out. */
export function stretchesToJudge(history: MoveHistory): StretchToJudge[] {
  const stretches = history.stretches();
  const toJudge: StretchToJudge[] = stretches.map((stretch) => ({ ...stretch, isRough: false }));
  const covered = new Set(stretches.flatMap(tablesOf).map((node) => history.situationAt(node)));
  const firstPlays = history.nodes.filter((node) => !isUndo(node) && !history.isRepeat(node));
  const wanted = [history.start, ...firstPlays.flatMap((node) => [node.parent ?? node, node])];
  for (const node of wanted) {
    const situation = history.situationAt(node);
    if (covered.has(situation)) continue;
    covered.add(situation);
    toJudge.push({ start: node, nodes: [], isRough: !endsStretch(node) && node !== history.start });
  }
  return toJudge.sort((a, b) => a.start.ply - b.start.ply);
}
