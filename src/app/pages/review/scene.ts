// What the review's board draws: a table, and the arrows and lights on it.
import type { Action, Move } from '../../../rules/move';
import type { Position } from '../../../rules/position';
import { arrowsFor, type Marks } from '../../board/marks';
import { betterLineOf, betterMoveAt, playOut } from './lines';
import type { Review } from './review';
import type { Walk } from './walk';

export interface Scene {
  readonly table: Position;
  readonly marks: Marks;
}

const NO_MARKS: Marks = {};

/** The marks for a move to make, and for the one that was made. */
export function movesDrawn(better: Action | undefined, played?: Action): Marks {
  const arrows = { arrows: arrowsFor(better), played: arrowsFor(played) };
  if (better?.kind === 'deal') return { ...arrows, deal: 'better' };
  return played?.kind === 'deal' ? { ...arrows, deal: 'played' } : arrows;
}

function walkScene(walk: Walk): Scene {
  const lit = walk.route.steps.at(walk.current)?.cards;
  return { table: walk.table, marks: { ...movesDrawn(walk.nextMove), lit } };
}

/** `suggested` is the first move of the engine's plan, when the reader has asked for plans. */
export function sceneOf(review: Review, suggested?: Action): Scene {
  const { aside, cursor, passing } = review;
  if (aside?.kind === 'walk') return walkScene(aside.walk);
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
  const isBare = lit.length === 0 && !suggested;
  return { table: node.position, marks: isBare ? NO_MARKS : { ...movesDrawn(suggested), lit } };
}
