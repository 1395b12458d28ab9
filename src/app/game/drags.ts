// A log holds single moves only. So which of them were made by one drag is kept beside it, and Undo takes those together.
import * as v from 'valibot';
import { range } from '../../base/numbers';

/** The plies of the moves that went on with the drag of the move before. */
export const DRAGS = v.array(v.number());

/** After a drag that led from one ply to another. It replaces whatever was played from there before. */
export const withDrag = (drags: readonly number[], from: number, to: number): number[] => [
  ...drags.filter((ply) => ply <= from),
  ...range(from + 2, Math.max(0, to - from - 1)),
];
