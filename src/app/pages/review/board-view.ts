// What the review's board draws: a table, and the arrows and lights on it.
import type { Action, Move } from '../../../rules/move';
import type { Position } from '../../../rules/position';
import { arrowsFor, type Marks } from '../../board/marks';
import { betterLineOf, betterMoveAt, playOut } from './engine-lines';
import type { Review } from './review';
import type { LineWalk } from './line-walk';

export interface BoardView {
  readonly table: Position;
  readonly marks: Marks;
}

const NO_MARKS: Marks = {};

/** The marks for a move to make, and for the one that was made. */
function movesDrawn(better: Action | undefined, played?: Action): Marks {
  const arrows = { arrows: arrowsFor(better), played: arrowsFor(played) };
  if (better?.kind === 'deal') return { ...arrows, deal: 'better' };
  return played?.kind === 'deal' ? { ...arrows, deal: 'played' } : arrows;
}

function viewOfWalk(walk: LineWalk): BoardView {
  const lit = walk.sideLine.steps.at(walk.current)?.cards;
  return { table: walk.table, marks: { ...movesDrawn(walk.nextMove), lit } };
}

/** `suggested` is the first move of the engine's plan, when the reader has asked for plans. */
export function boardViewOf(review: Review, suggested?: Action): BoardView {
  const { aside, cursor, passing } = review;
  if (aside?.kind === 'walk') return viewOfWalk(aside.walk);
  if (aside) return aside.comparison[aside.side];
  if (passing) return { table: passing, marks: NO_MARKS };

  const { node } = cursor;
  const move = review.judged(node);
  const better = betterLineOf(move);
  if (review.showsTableBefore && better && node.parent) {
    const table = node.parent.position;
    const line = playOut(review.line[better.from].position, better.moves);
    const marks = movesDrawn(betterMoveAt(table, node.action as Move, line), node.action);
    // A trap's run is lit only where the trap is what the reader is being told of.
    const trap = move?.notes.find((note) => note.trap && (note.inWhy || !move.why));
    return { table, marks: { ...marks, lit: trap?.cards } };
  }
  const lit = move?.notes.flatMap(({ cards }) => cards) ?? [];
  // At a mark, an arrow would be taken for the move that its note speaks of.
  const next = better ? undefined : suggested;
  const isBare = lit.length === 0 && !next;
  return { table: node.position, marks: isBare ? NO_MARKS : { ...movesDrawn(next), lit } };
}
