// The edges of cards down one column, and the piles that they could be.
import * as nets from './networks';
import type { Box, Pixels } from './pixels';

/** A height at which there may be an edge, with the chance of each kind. */
export interface Edge {
  readonly y: number;
  readonly back: number;
  readonly face: number;
  readonly foot: number;
}

/** One way to read a column. `score` is its log-likelihood. */
export interface Pile {
  readonly backs: readonly number[];
  readonly faces: readonly number[];
  readonly score: number;
}

const FAINTEST = 0.004;
/** In card widths: no app spreads its cards further than this. */
const WIDEST_STEP = 0.95;
/** The network is never trusted beyond this chance of being wrong. */
const LEAST_DOUBT = 0.002;
const UNEVEN_COST = 2.5;
const PILES_KEPT = 40;

const isTop = ({ back, face }: Edge): boolean => back + face > 0.5;

export function edgesIn({ edges }: nets.Networks, picture: Pixels, box: Box): Edge[] {
  const odds = edges.run(nets.columnImage(picture, box));
  const rows = Array.from({ length: odds.length / nets.EDGE_KINDS }, (_, row) => nets.chancesOf(odds, row * nets.EDGE_KINDS, nets.EDGE_KINDS));
  const anyAt = (row: number): number => 1 - (rows[row]?.[nets.NOTHING] ?? 1);
  const peaks = [...rows.keys()].filter(
    (row) =>
      anyAt(row) > FAINTEST && [1, 2].every((off) => anyAt(row) >= anyAt(row - off) && anyAt(row) > anyAt(row + off)),
  );
  return peaks.map((peak, index) => {
    // A faint edge is smeared over several rows, which are shared out with its neighbours.
    const from = Math.max(0, peak - 4, Math.ceil((peak + (peaks[index - 1] ?? -Infinity) + 1) / 2));
    const to = Math.min(rows.length - 1, peak + 4, Math.floor((peak + (peaks[index + 1] ?? Infinity)) / 2));
    const sums = [0, 0, 0, 0];
    let [total, moment] = [0, 0];
    for (let row = from; row <= to; row++) {
      for (const kind of sums.keys()) sums[kind] += rows[row][kind];
      total += anyAt(row);
      moment += anyAt(row) * row;
    }
    const [, back, face, foot] = sums.map((sum) => sum / Math.max(1, total));
    return { y: box.y + (moment / total) * (box.width / nets.COLUMN_ROWS), back, face, foot };
  });
}

/** Splits the plain top edges into those of cards that overlap: a column's, and any above or below it. */
export function stacksOf(edges: readonly Edge[], width: number): Edge[][] {
  const stacks: Edge[][] = [];
  for (const edge of edges.filter(isTop)) {
    const stack = stacks.at(-1);
    if (stack && edge.y - stack[stack.length - 1].y < WIDEST_STEP * width) stack.push(edge);
    else stacks.push([edge]);
  }
  return stacks;
}

/** The chance that a card's foot is near this height. */
export const footNear = (edges: readonly Edge[], y: number, width: number): number =>
  Math.min(
    1,
    edges.filter((edge) => Math.abs(edge.y - y) < 0.07 * width).reduce((sum, { foot }) => sum + foot, 0),
  );

/** Where one step is twice as long as the next, an edge may have been missed. */
function missedEdges(stack: readonly Edge[], edges: readonly Edge[]): Edge[] {
  const steps = stack.slice(1).map(({ y }, at) => y - stack[at].y);
  return steps.flatMap((step, at) => {
    const y = stack[at].y + step / 2;
    const isDouble = [steps[at - 1], steps[at + 1]].some((other) => Math.abs(step / other - 2) < 0.25);
    const isNew = edges.every((edge) => Math.abs(edge.y - y) > step / 8);
    return isDouble && isNew ? [{ ...stack[at], y, back: FAINTEST, face: FAINTEST }] : [];
  });
}

/** Apps space their backs evenly, and mostly their faces too. */
function unevenness(tops: readonly number[], next: number, width: number): number {
  if (tops.length < 2) return 0;
  const [before, last] = tops.slice(-2);
  const off = (next - last - (last - before)) / (0.02 * width + 0.06 * (last - before));
  return Math.min(UNEVEN_COST, off ** 2 / 2);
}

/** The likely readings of a column that starts at `top`, one for each number of backs and faces, likeliest first. */
export function pilesOf(edges: readonly Edge[], top: number, card: { width: number; height: number }): Pile[] {
  const { width } = card;
  const below = edges.filter(({ y }) => y > top - 0.1 * width);
  const [stack = []] = stacksOf([{ ...below[0], y: top, back: 1, face: 0 }, ...below], width);
  const end = stack[stack.length - 1].y + WIDEST_STEP * width;
  const choices = [...below.filter(({ y }) => y < end), ...missedEdges(stack.slice(1), below)].sort(
    (a, b) => a.y - b.y,
  );
  const log = (chance: number): number => Math.log(Math.max(LEAST_DOUBT, chance));
  let piles: Pile[] = [{ backs: [], faces: [], score: 0 }];
  for (const { y, back, face } of choices) {
    const longer = piles.flatMap(({ backs, faces, score }) => {
      const skipped = { backs, faces, score: score + log(1 - back - face) };
      const startsLate = backs.length + faces.length === 0 && y > top + 0.05 * width;
      const base = score - (startsLate ? 2 * UNEVEN_COST : unevenness(faces.length > 0 ? faces : backs, y, width));
      const asFace = { backs, faces: [...faces, y], score: base + log(face) };
      return faces.length > 0
        ? [skipped, asFace]
        : [skipped, asFace, { backs: [...backs, y], faces, score: base + log(back) }];
    });
    piles = longer.sort((a, b) => b.score - a.score).slice(0, PILES_KEPT);
  }
  const endOf = ({ backs, faces }: Pile): number => {
    if (faces.length > 0) return Math.log(0.05 + footNear(edges, faces[faces.length - 1] + card.height, width));
    return backs.length > 0 ? -Infinity : Math.log(1.05 - footNear(edges, top + card.height, width));
  };
  const ended = [...piles, { backs: [], faces: [], score: 5 * log(0) }]
    .map((pile) => ({ ...pile, score: pile.score + endOf(pile) }))
    .sort((a, b) => b.score - a.score);
  const keyOf = ({ backs, faces }: Pile): string => `${backs.length} ${faces.length}`;
  return ended.filter(
    (pile, at) => pile.score > -Infinity && ended.findIndex((other) => keyOf(other) === keyOf(pile)) === at,
  );
}
