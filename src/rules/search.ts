// The one plain search: no network and no kernel, only the rules. It goes from table to table by run moves or by single
// moves, visits each table once, and never goes past a new card. Effort is counted in work, never in time.
import { legalMoves } from './legal';
import type { Move } from './move';
import { type MoveResult, preview, previewAll } from './play';
import type { Position } from './position';

/** One way on from a table, such as an `OpenRunMove`. */
export interface Option {
  readonly moves: readonly Move[];
  readonly result: MoveResult;
}

/** Every legal move as an option. Unlike run moves, these leave nothing out, so a search of them can be a proof. */
export const singleMoves = (position: Position, make = preview): Option[] =>
  legalMoves(position).map((move) => ({ moves: [move], result: make(position, move) }));

/** A table that the search has reached, with the way there. */
export interface Path<O extends Option = Option> {
  readonly result: MoveResult;
  /** How many options it takes, and how many single moves. */
  readonly depth: number;
  readonly length: number;
  /** The start has neither. */
  readonly last?: O;
  readonly parent?: Path<O>;
}

export const optionsOn = <O extends Option>({ last, parent }: Path<O>): O[] =>
  last && parent ? [...optionsOn(parent), last] : [];
export const movesOn = (path: Path): Move[] => optionsOn(path).flatMap(({ moves }) => moves);

export interface SearchGoal<O extends Option> {
  /** 0 where the goal is met, and Infinity where it no longer can be. It is asked about every table that is reached. */
  shortfall(path: Path<O>): number;
  /** Lower is tried sooner. Outside a beam it is a whole number. Without it, the fewest options come first. */
  rank?(path: Path<O>, shortfall: number): number;
  /** Equal for tables that are the same to this goal. By default, `shapeOf`. */
  keyOf?(position: Position): string | number;
}

export interface Budget {
  /** The most tables to keep, and the most options to try. */
  readonly tables?: number;
  readonly tries?: number;
  /** The most options in a line. */
  readonly depth?: number;
  /** Makes the search a beam, which goes on from only so many tables at each depth. */
  readonly width?: number;
}

/**
 * Equal for tables that differ only in the order of the columns that hide nothing. It is a 52-bit hash, since a search
 * would spend most of its time building text.
 */
export function shapeOf({ columns, stock }: Position): number {
  let [high, low] = [stock.length, 0];
  for (let column = 0; column < columns.length; column++) {
    const { down, up } = columns[column];
    let one = down.length > 0 ? 1 + column + (down.length << 8) : 0;
    let other = one;
    for (const { card } of up) {
      const code = (card.charCodeAt(0) << 8) | card.charCodeAt(1);
      one = Math.imul(one ^ (one >>> 15) ^ (code << 16), 0x85ebca6b) + 1;
      other = Math.imul(other ^ (other >>> 13) ^ (code << 16) ^ code, 0xc2b2ae35) + 1;
    }
    high += Math.imul(one ^ (one >>> 16), 0x27d4eb2f) ^ (other >>> 11);
    low += Math.imul(other ^ (other >>> 16), 0x165667b1) ^ (one >>> 11);
  }
  return (high >>> 0) * 2 ** 20 + (low >>> 12);
}

interface Ranked<O extends Option> {
  readonly path: Path<O>;
  readonly rank: number;
}

/**
 * The first line that meets the goal, or in a beam the one of fewest single moves at the first depth that has any.
 * `none` means that these options lead to no such line within the depth, and `unknown` that the budget ran out first.
 */
export function search<O extends Option>(
  start: Position,
  optionsAt: (position: Position) => readonly O[],
  { shortfall, rank, keyOf = shapeOf }: SearchGoal<O>,
  { tables = Infinity, tries = Infinity, depth = Infinity, width }: Budget,
): Path<O> | 'none' | 'unknown' {
  const met = new Set([keyOf(start)]);
  const isBestFirst = rank !== undefined && width === undefined;
  // The paths still to go on from, in a list for each rank if the best go first, and otherwise in one list.
  const waiting: Ranked<O>[][] = [[{ path: { result: previewAll(start, []), depth: 0, length: 0 }, rank: 0 }]];
  let [tried, isWhole] = [0, true];

  for (let list; (list = waiting.find((paths) => paths?.length > 0));) {
    if (width !== undefined && list.length > width) isWhole = false;
    if (width !== undefined) list.sort((a, b) => a.rank - b.rank);
    const found: Ranked<O>[] = [];
    for (const { path: parent } of list.splice(0, isBestFirst ? 1 : list.length).slice(0, width)) {
      if (parent.depth >= depth) continue;
      if (tried > tries) return 'unknown';
      for (const last of optionsAt(parent.result.position)) {
        tried++;
        const { result } = last;
        // A deal of unseen cards leaves the table as it was, and is still news.
        const key = keyOf(result.position);
        if (met.has(key) && !(result.fresh && last.moves[0].kind === 'deal')) continue;
        const path = { result, last, parent, depth: parent.depth + 1, length: parent.length + last.moves.length };
        const short = shortfall(path);
        if (short === 0 && width === undefined) return path;
        if (short === Infinity || (short > 0 && result.fresh)) continue;
        const ranked = { path, rank: rank?.(path, short) ?? 0 };
        if (short === 0) found.push(ranked);
        else if (met.add(key).size > tables) return 'unknown';
        else (waiting[isBestFirst ? ranked.rank : 0] ??= []).push(ranked);
      }
    }
    if (found.length > 0) return found.sort((a, b) => a.path.length - b.path.length || a.rank - b.rank)[0].path;
  }
  return isWhole ? 'none' : 'unknown';
}

/** The shortest line of single moves that meets a goal, among at most so many tables. `none` is a proof. */
export function shortestLine(
  start: Position,
  goal: (result: MoveResult, line: readonly Move[]) => boolean,
  tables: number,
): Move[] | 'none' | 'unknown' {
  const found = search(
    start,
    singleMoves,
    { shortfall: (path) => Number(!goal(path.result, movesOn(path))) },
    { tables },
  );
  return typeof found === 'string' ? found : movesOn(found);
}
