// The sums behind the review's graph: its axis, and where each mark goes so that none hides another.

/** Round move numbers to write under a graph of `last` moves, at most `most` of them after 0. */
export function ticksFor(last: number, most: number): number[] {
  for (let scale = 1; ; scale *= 10) {
    const apart = [1, 2, 5].map((digit) => digit * scale).find((size) => last / size <= most);
    if (apart) return Array.from({ length: Math.floor(last / apart) + 1 }, (_, index) => index * apart);
  }
}

/** A place in the grid under the graph. It holds one mark, or several as a number where the grid is full. */
export interface MarkCell<T> {
  readonly column: number;
  readonly row: number;
  readonly marks: T[];
}

const ROWS = 2;
/** A mark may stand this many columns to the side of its move. */
const SHIFTS = [0, 1, -1, 2, -2];

/** Puts marks on a grid that is `columns` wide. `shareOf` says how far along the game each one is, from 0 to 1. */
export function cellsFor<T>(marks: readonly T[], columns: number, shareOf: (mark: T) => number): MarkCell<T>[] {
  const cellsIn: MarkCell<T>[][] = Array.from({ length: columns }, () => []);
  for (const mark of marks) {
    const home = Math.min(columns - 1, Math.floor(shareOf(mark) * columns));
    const column = SHIFTS.map((shift) => home + shift).find((near) => near in cellsIn && cellsIn[near].length < ROWS);
    if (column === undefined) cellsIn[home][ROWS - 1].marks.push(mark);
    else cellsIn[column].push({ column, row: cellsIn[column].length, marks: [mark] });
  }
  return cellsIn.flat();
}
