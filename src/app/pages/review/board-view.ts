// What the review's board draws: a table, and the arrows and lights on it.
import { readSteps } from '../../../practice/steps';
import { movesIn } from '../../../rules/play';
import type { Action, Move } from '../../../rules/move';
import type { Position } from '../../../rules/position';
import { arrowsFor, type Marks } from '../../board/marks';
import { marksFor } from '../../practice/walk';
import { betterLineOf, betterMoveAt } from './lines/engine-lines';
import type { Review } from './review';

export interface BoardView {
  readonly table: Position;
  readonly marks: Marks;
}

const NO_MARKS: Marks = {};

/** `suggested` is the first move of the engine's plan, when the reader has asked for plans. */
export function boardViewOf(review: Review, suggested?: Action): BoardView {
  const { overlay, cursor, passing } = review;
  if (overlay?.kind === 'walk')
    return { table: overlay.walk.tables[overlay.walk.place?.made ?? 0], marks: overlay.walk.marks };
  if (overlay) return overlay.comparison[overlay.side];
  if (passing) return { table: passing, marks: NO_MARKS };

  const { node } = cursor;
  const move = review.judged(node);
  const better = betterLineOf(move);
  if (review.showsTableBefore && better && node.parent) {
    const table = node.parent.position;
    const played = node.action as Move;
    const start = review.line[better.from].position;
    const instead = betterMoveAt(table, played, { start, moves: movesIn(readSteps(start, better.steps)) });
    const deal = played.kind === 'deal' ? 'played' : undefined;
    // A trap's run is lit only where the trap is what the reader is being told of.
    const trap = move?.notes.find((note) => note.trap && (note.inWhy || !move.why));
    return { table, marks: { deal, ...marksFor(instead), played: arrowsFor(played), lit: trap?.cards } };
  }
  const lit = move?.notes.flatMap(({ cards }) => cards) ?? [];
  // At a mark, an arrow would be taken for the move that its note speaks of.
  const next = better ? undefined : suggested;
  const isBare = lit.length === 0 && !next;
  return { table: node.position, marks: isBare ? NO_MARKS : { ...marksFor(next), lit } };
}
