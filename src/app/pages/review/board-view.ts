// What the review's board draws: a table, and the arrows and lights on it.
import { readLine } from '../../../formats/read-line';
import { type Action, type Move, shift } from '../../../rules/move';
import type { Position } from '../../../rules/position';
import { runMovesOf } from '../../../rules/run-moves';
import { arrowsFor, type Marks } from '../../board/marks';
import { marksFor } from '../../practice/walk';
import { notesShownOn } from './notes/move-marks';
import type { Review } from './review';

export interface BoardView {
  readonly table: Position;
  readonly marks: Marks;
}

const NO_MARKS: Marks = {};

/** A line's first run move as the sentences tell it: each run goes straight to its place, wherever it waits on the way. */
function firstRunMove(table: Position, written: readonly string[]): Move[] {
  const [first] = runMovesOf(table, readLine(table, written));
  if (!first?.transfers.length) return first?.moves.slice(0, 1) ?? [];
  return first.transfers.map(({ from, to, cards }) => shift(from, to, cards.length));
}

/** The dashed arrow for the way that the game went on from this table. */
export function playedMarks(table: Position, played: readonly string[]): Marks {
  const moves = firstRunMove(table, played);
  return moves.at(0)?.kind === 'deal' ? { deal: 'played' } : { played: moves.flatMap(arrowsFor) };
}

/** `suggested` is the first move of the engine's plan, when the reader has asked for plans. */
export function boardViewOf(review: Review, suggested?: Action): BoardView {
  const { walked, cursor, passing } = review;
  if (walked) return { table: walked.walk.tables[walked.walk.place?.made ?? 0], marks: walked.walk.marks };
  if (passing) return { table: passing, marks: NO_MARKS };

  const { node } = cursor;
  const move = review.judged(node);
  if (review.showsTableBefore && move?.why && node.parent) {
    const table = node.parent.position;
    const [step] = move.why.steps;
    const better = firstRunMove(table, step.moves);
    const marks = { ...playedMarks(table, move.why.played), ...marksFor(better[0]), arrows: better.flatMap(arrowsFor) };
    return { table, marks: { ...marks, lit: step.cards } };
  }
  const notes = review.trapHurting ? [review.trapHurting.note] : notesShownOn(move);
  const lit = notes.flatMap(({ cards }) => cards);
  const isBare = lit.length === 0 && !suggested;
  return { table: node.position, marks: isBare ? NO_MARKS : { ...marksFor(suggested), lit } };
}
