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
  readonly slot: number;
  readonly lane: number;
  readonly marks: T[];
}

const LANES = 2;
/** A mark may stand this many slots to the side of its move. */
const SHIFTS = [0, 1, -1, 2, -2];

/** Puts marks on a grid that is `slots` wide. `shareOf` says how far along the game each one is, from 0 to 1. */
export function cellsFor<T>(marks: readonly T[], slots: number, shareOf: (mark: T) => number): MarkCell<T>[] {
  const columns: MarkCell<T>[][] = Array.from({ length: slots }, () => []);
  for (const mark of marks) {
    const home = Math.min(slots - 1, Math.floor(shareOf(mark) * slots));
    const slot = SHIFTS.map((shift) => home + shift).find((near) => near in columns && columns[near].length < LANES);
    if (slot === undefined) columns[home][LANES - 1].marks.push(mark);
    else columns[slot].push({ slot, lane: columns[slot].length, marks: [mark] });
  }
  return columns.flat();
}
