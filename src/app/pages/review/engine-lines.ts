// Lines of moves as the review draws them: read from the engine's replies, and played no further than the next new card.
import type { JudgedMove, Step, Why } from '../../../analysis/types';
import { readAction } from '../../../formats/read';
import { refusalOf } from '../../../rules/legal';
import { type Move, type Shift, shift } from '../../../rules/move';
import { preview } from '../../../rules/play';
import { type Position, topOf } from '../../../rules/position';
import { writtenSteps } from '../../../wording/steps';

/** A line with the table before each move, and then the table at its end. No unseen card shows on any of them. */
export interface PlayedOut {
  readonly moves: readonly Move[];
  readonly tables: readonly Position[];
}

export function playOut(start: Position, written: readonly string[]): PlayedOut {
  const moves: Move[] = [];
  const tables = [start];
  for (const text of written) {
    const table = tables[tables.length - 1];
    const move = readAction(table, text) as Move;
    moves.push(move);
    tables.push(preview(table, move).position);
  }
  return { moves, tables };
}

export const endTable = (start: Position, written: readonly string[]): Position =>
  playOut(start, written).tables[written.length];

export const movesIn = (steps: readonly Step[]): string[] => steps.flatMap(({ moves }) => moves);

export const stepsFor = (start: Position, written: readonly string[]): Step[] =>
  writtenSteps(start, playOut(start, written).moves);

/** What to play instead of a marked move. `from` moves of the game come before it. */
export interface BetterLine {
  readonly from: number;
  readonly moves: readonly string[];
}

/** The line of the move's main reason, or else of its first note that has one. */
export function betterLineOf(move: JudgedMove | undefined): BetterLine | undefined {
  if (move?.why) return { from: move.why.from, moves: movesIn(move.why.steps) };
  const note = move?.notes.find(({ kind, line }) => kind !== 'good-find' && line.length > 0);
  return note && { from: note.from, moves: note.line };
}

export type ReasonLine = 'learn' | 'best' | 'short';

interface TitledLine {
  readonly title: string;
  readonly steps: Step[];
  readonly winChance: number | null;
  readonly reason: string;
}

/** The reason's text speaks of the line to learn, and need not be true of the others, so each has its own. */
export function lineOfReason({ text, lineText, steps, winChance, best, short }: Why, which: ReasonLine): TitledLine {
  if (which === 'best' && best)
    return {
      title: 'The engine’s best',
      ...best,
      reason: 'The engine rates this line highest. The line to learn is simpler.',
    };
  if (which === 'short' && short)
    return { title: 'A shorter line', steps: short.steps, winChance: short.winChance, reason: short.text };
  return { title: 'The line to learn', steps, winChance, reason: lineText ?? text };
}

const headOf = ({ columns }: Position, { from, count }: Shift): number | undefined => columns[from].up.at(-count)?.id;

/** A move of another table as a move of this one: the same card onto the same card, if that is legal here. */
function transposed(move: Move, there: Position, here: Position): Shift | undefined {
  if (move.kind !== 'shift') return undefined;
  const head = headOf(there, move);
  const from = here.columns.findIndex(({ up }) => up.some(({ id }) => id === head));
  if (from < 0 || from === move.to) return undefined;
  if (topOf(here.columns[move.to])?.id !== topOf(there.columns[move.to])?.id) return undefined;
  const { up } = here.columns[from];
  const same = shift(from, move.to, up.length - up.findIndex(({ id }) => id === head));
  return refusalOf(here, same) ? undefined : same;
}

/**
 * The better move to draw beside the player's, on the table before it. A better line may start earlier than that, and
 * then this is its move of the same card, or else the first of its moves that can still be made.
 */
export function betterMoveAt(table: Position, played: Move, { moves, tables }: PlayedOut): Move | undefined {
  if (tables[0] === table) return moves.at(0);
  const isPlayed = (move: Shift): boolean =>
    played.kind === 'shift' && move.from === played.from && move.to === played.to;
  const possible = moves
    .flatMap((move, index) => transposed(move, tables[index], table) ?? [])
    .filter((move) => !isPlayed(move));
  const ofSameCard = possible.find((move) => played.kind === 'shift' && headOf(table, move) === headOf(table, played));
  return ofSameCard ?? possible.at(0);
}
