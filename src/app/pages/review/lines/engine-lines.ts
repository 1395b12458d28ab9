// The lines that the review offers in place of the game's own.
import type { JudgedMove, Note, Why } from '../../../../analysis/types';
import { readLine } from '../../../../formats/read-line';
import type { GameNode } from '../../../../game/tree';
import { type LineStep, readSteps } from '../../../../practice/steps';
import { refusalOf } from '../../../../rules/legal';
import type { MovesFrom } from '../../../../rules/line';
import { tablesOf } from '../../../../rules/play';
import { type Move, type Shift, shift } from '../../../../rules/move';
import { liftedBy, locate, type Position, topOf } from '../../../../rules/position';
import { offersBetterLine } from '../../../../wording/loss-words';
import { stepsOf } from '../../../../wording/steps';

export interface SideLine {
  readonly title: string;
  /** Where in the game it branches off. */
  readonly from: GameNode;
  /** The table that it starts on, if the line knows more cards than the player did there. */
  readonly start?: Position;
  readonly steps: readonly LineStep[];
  /** Why it is worth seeing, which stays in view. */
  readonly reason?: string;
  readonly winChance?: number | null;
}

/** The steps of a line that a worker's reply gives only as moves. */
export const stepsFor = (start: Position, written: readonly string[]): LineStep[] =>
  stepsOf(start, readLine(start, written));

/** What to play instead of a marked move: the line of its main reason, or else of its first note that has one. */
export const betterLineOf = (move: JudgedMove | undefined): Why | Note | undefined =>
  move?.why ?? move?.notes.find(offersBetterLine);

export const lineOfReason = (from: GameNode, { steps, winChance, text }: Why): SideLine => ({
  title: 'The line to learn',
  from,
  steps: readSteps(from.position, steps),
  winChance,
  reason: text,
});

/** A move of another table as a move of this one: the same card onto the same card, if that is legal here. */
function transposed(move: Move, there: Position, here: Position): Shift | undefined {
  if (move.kind !== 'shift') return undefined;
  const place = locate(here, liftedBy(there, move)[0]);
  if (!place || place.column === move.to) return undefined;
  if (topOf(here.columns[move.to])?.id !== topOf(there.columns[move.to])?.id) return undefined;
  const same = shift(place.column, move.to, place.count);
  return refusalOf(here, same) ? undefined : same;
}

/**
 * The better move to draw beside the player's, on the table before it. A better line may start earlier than that, and
 * then this is its move of the same card, or else the first of its moves that can still be made.
 */
export function betterMoveAt(table: Position, played: Move, line: MovesFrom): Move | undefined {
  if (line.start === table) return line.moves.at(0);
  const tables = tablesOf(line);
  const isPlayed = (move: Shift): boolean =>
    played.kind === 'shift' && move.from === played.from && move.to === played.to;
  const possible = line.moves
    .flatMap((move, index) => transposed(move, tables[index], table) ?? [])
    .filter((move) => !isPlayed(move));
  const ofSameCard = possible.find((move) => liftedBy(table, move)[0] === liftedBy(table, played)[0]);
  return ofSameCard ?? possible.at(0);
}
