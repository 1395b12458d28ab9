// How a stricter lift rule does what a line does under a looser one.
import { carry } from './carry';
import { turningColumns } from './counts';
import { refusalOf } from './legal';
import type { Move } from './move';
import { type MoveResult, previewAll } from './play';
import type { Position } from './position';
import { shortestLine } from './search';
import type { Lift } from './variant';

const TABLES_TRIED = 2000;

/** The single moves that make this move here: itself, or a carry of the run that does not lift. */
export function singleMovesFor(position: Position, move: Move): Move[] | undefined {
  const refusal = refusalOf(position, move);
  if (!refusal) return [move];
  const singles = move.kind === 'shift' && refusal.code === 'mixed-run' ? carry(position, move) : undefined;
  // A block that is parked on a spare card may complete a set there, and then cannot be fetched.
  const losesBlock = singles?.some((_, at) => previewAll(position, singles.slice(0, at)).sets.length > 0);
  return losesBlock ? undefined : singles;
}

/** The same line move for move, which ends on the same table. */
function translated(start: Position, line: readonly Move[]): Move[] | undefined {
  const moves: Move[] = [];
  for (const move of line) {
    const singles = singleMovesFor(previewAll(start, moves).position, move);
    if (!singles) return undefined;
    moves.push(...singles);
  }
  return moves;
}

/**
 * The moves that do this line's job under another rule: the same line if its runs can be carried, or else the shortest
 * that turns the same card or collects the same suit. `none` is a proof that no line does so before another card shows.
 */
export function sameJob(start: Position, line: readonly Move[], lift: Lift): Move[] | 'none' | 'unknown' {
  const position = { ...start, rules: { ...start.rules, lift } };
  const sameLine = translated(position, line);
  if (sameLine) return sameLine;

  const end = previewAll(start, line);
  const [suit] = end.sets.map((set) => set.suit);
  const [column] = turningColumns(end.position);
  if (suit === undefined && column === undefined) return 'unknown';
  const doesJob = ({ sets, position: table }: MoveResult): boolean =>
    suit ? sets.some((set) => set.suit === suit) : turningColumns(table).includes(column);
  return shortestLine(position, doesJob, TABLES_TRIED);
}
