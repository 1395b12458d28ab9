// A line: typed moves from a position, with the tables that they pass through, their steps and what they do.
// Text is for files and the protocol only. `formats/read-line.ts` reads it, and `moveText` writes it.
import { type Effect, effectOf } from './effect';
import { legalMoves, refusalOf } from './legal';
import type { Move } from './move';
import { preview, previewAll } from './play';
import { type FaceUp, locate, type Position, tableKey } from './position';
import { cutIntoSteps } from './steps/cut';
import type { AimedMoves } from './steps/step';

/** Legal moves. They may go on past a new card only if `start` knows that card. */
export interface MovesFrom {
  readonly start: Position;
  readonly moves: readonly Move[];
}

/** Plain data, which can cross to a worker. It goes no further than a new card. */
export interface Line extends MovesFrom, Effect {}

export const lineOf = (start: Position, moves: readonly Move[]): Line => ({ start, moves, ...effectOf(start, moves) });

export const stepsIn = ({ start, moves }: MovesFrom): AimedMoves[] => cutIntoSteps(start, moves);

/** Equal for two lines from one table that end alike. A deal leaves the table as it was, so it is told apart. */
export const endKey = ({ start, moves }: MovesFrom): string =>
  `${tableKey(previewAll(start, moves).position)} ${moves.at(-1)?.kind === 'deal'}`;

/** The cards that were face up at the start, and leave in a set. */
export const cardsCollected = ({ start, end }: Line): FaceUp[] =>
  start.columns.flatMap(({ up }) => up).filter(({ id }) => !locate(end, id));

/** Whether every move is legal, and none comes after a new card. */
export function isPlayable({ start, moves }: MovesFrom): boolean {
  let result = previewAll(start, []);
  for (const move of moves) {
    if (result.fresh || refusalOf(result.position, move)) return false;
    result = preview(result.position, move);
  }
  return true;
}

/** The single moves that show a new card at once, which is what a hasty player would try. */
export const movesToNewCard = (position: Position): Move[] =>
  legalMoves(position).filter((move) => preview(position, move).fresh);

/** The same, without the deal. */
export const quickTurns = (position: Position): Move[] =>
  movesToNewCard(position).filter(({ kind }) => kind === 'shift');
