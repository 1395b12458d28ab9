// The edges of cards down one column, and the piles that they could be.
import { range } from '../base/numbers';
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
export const FAINTEST_LINK = 0.05;
/** In card widths: edges this near are level with each other. */
export const LEVEL = 0.07;
/** In card widths: few apps spread their cards further than the first of these, and only on a tall screen. */
const [WIDEST_STEP, WIDEST_PLAIN_STEP] = [0.95, 1.2];
/** A step in card widths, and the rows to a card's width at which such steps are read. */
const WIDE = { step: 0.75, fineness: 48 };
/** The network is never trusted beyond this chance of being wrong. */
const LEAST_DOUBT = 0.005;
const UNEVEN_COST = 3;
const PILES_KEPT = 40;
const MOST_BACKS = 6;
/** The edge network's least chance of taking a back for a face, or a face for a back. */
const COARSE_DOUBT = 0.03;
/** Real backs vary far more than drawn ones, so these small chances of a back, and of a misread rank, are even odds. */
const EVEN = { back: 0.01, misread: 0.1 };
const MOST_ODDS = 300;

export const topChance = ({ back, face }: Edge): number => back + face;
export const isTop = (edge: Edge): boolean => topChance(edge) > 0.5;

export function edgesIn({ edges }: nets.Networks, picture: Pixels, box: Box, fineness = nets.COLUMN_ROWS): Edge[] {
  const odds = edges.run(nets.columnImage(picture, box, fineness));
  const rows = Array.from({ length: odds.length / nets.EDGE_KINDS }, (_, row) =>
    nets.chancesOf(odds, row * nets.EDGE_KINDS, nets.EDGE_KINDS),
  );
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
    return { y: box.y + (moment / total) * (box.width / fineness), back, face, foot };
  });
}

/**
 * The network knows no cards that are spread as widely as on a phone held upright. So from the first wide step down,
 * a column is read again, made shorter. `first` is the box of its first card.
 */
export function withWideSteps(
  networks: nets.Networks,
  picture: Pixels,
  edges: readonly Edge[],
  first: Box,
): readonly Edge[] {
  const { width, height } = first;
  const plain = edges.filter((edge) => edge.y > first.y - LEVEL * width && (isTop(edge) || edge.foot > 0.5));
  const stack = plain.slice(0, plain.findIndex((edge) => !isTop(edge)) + 1 || undefined);
  const stepTo = (next: Edge): number => next.y - (isTop(next) ? 0 : height);
  const wide = stack.find(({ y }, at) => at + 1 < stack.length && stepTo(stack[at + 1]) - y > WIDE.step * width);
  if (!wide || stack[0].y > first.y + LEVEL * width) return edges;
  const box = { ...first, y: wide.y - width, height: plain[plain.length - 1].y + height + 2 * width - wide.y };
  const isAbove = ({ y }: Edge): boolean => y < wide.y + LEVEL * width;
  return [...edges.filter(isAbove), ...edgesIn(networks, picture, box, WIDE.fineness).filter((edge) => !isAbove(edge))];
}

/** The edges of the cards that overlap one another from `top` down. A faint edge is enough to link them. */
export function stackFrom(edges: readonly Edge[], top: number, width: number): Edge[] {
  const stack: Edge[] = [];
  let [linked, plain] = [top, top];
  for (const edge of edges.filter(({ y }) => y > top - LEVEL * width)) {
    if (edge.y > linked + WIDEST_PLAIN_STEP * width || (edge.foot > 0.5 && edge.y > plain + width)) break;
    if (edge.y > linked + WIDEST_STEP * width && edge.face <= 0.5) continue;
    if (topChance(edge) > FAINTEST_LINK) linked = edge.y;
    if (isTop(edge)) plain = edge.y;
    stack.push(edge);
  }
  return stack;
}

/** How much likelier a strip is a back than a face, by what it seems to be and by whether a rank can be read on it. */
export function backOdds(networks: nets.Networks, picture: Pixels, box: Box): number {
  const { odds } = nets.nameOdds(networks, nets.stripImage(picture, box));
  const [back, face] = nets.chancesOf(odds, nets.SIDE_ODDS, 2);
  const misread = 1 - nets.legibilityOf(odds);
  const both = Math.sqrt((back / (face + LEAST_DOUBT) / EVEN.back) * (misread / EVEN.misread));
  return Math.min(MOST_ODDS, Math.max(1 / MOST_ODDS, both));
}

/**
 * The edge network sees too coarsely to tell a small index from a back's pattern. So the strip network has its say on
 * each card that lies early enough in a stack to be a back: `oddsOf` gives its `backOdds`.
 */
export function withSides(edges: readonly Edge[], first: Box, oddsOf: (strip: Box) => number): Edge[] {
  const tops = stackFrom(edges, first.y, first.width).filter(isTop);
  return edges.map((edge) => {
    const at = tops.indexOf(edge);
    if (at < 0 || at > MOST_BACKS) return edge;
    const box = { ...first, y: edge.y, height: at + 1 < tops.length ? tops[at + 1].y - edge.y : first.height };
    const back = (edge.back + COARSE_DOUBT) * oddsOf(box);
    const face = edge.face + COARSE_DOUBT;
    const scale = topChance(edge) / (back + face);
    return { ...edge, back: back * scale, face: face * scale };
  });
}

/** The chance that a card's foot is near this height. */
export const footNear = (edges: readonly Edge[], y: number, width: number): number =>
  Math.min(
    1,
    edges.filter((edge) => Math.abs(edge.y - y) < LEVEL * width).reduce((sum, { foot }) => sum + foot, 0),
  );

/** Where an edge may have been missed: within a step that is several of the usual ones, and a card above a foot. */
function missedEdges(edges: readonly Edge[], { width, height, steps }: Spacing): Edge[] {
  const tops = edges.filter(isTop).map(({ y }) => y);
  const gaps = tops.slice(1).map((y, at) => y - tops[at]);
  const within = gaps.flatMap((gap, at) =>
    [gaps[at - 1], gaps[at + 1], steps?.backs, steps?.faces].flatMap((step = Infinity) => {
      const parts = Math.round(gap / step);
      const fits = parts > 1 && parts < 5 && Math.abs(gap / step - parts) < 0.25;
      return fits ? range(1, parts - 1).map((part) => tops[at] + (gap * part) / parts) : [];
    }),
  );
  const missed: Edge[] = [];
  for (const y of [...within, ...edges.flatMap((edge) => (edge.foot > 0.5 ? [edge.y - height] : []))])
    if ([...edges, ...missed].every((edge) => Math.abs(edge.y - y) > 0.04 * width))
      missed.push({ y, back: 0, face: 0, foot: 0 });
  return missed;
}

/** The part of each face that shows, in a column whose first card would have the box `first`. */
export const stripsOf = ({ faces }: Pile, first: Box): Box[] =>
  faces.map((y, at) => ({ ...first, y, height: (faces[at + 1] ?? y + first.height) - y }));

/** The sizes that a picture's cards share. */
export interface Spacing {
  readonly width: number;
  readonly height: number;
  /** This column is far from the longest, so it has had no need to close up. */
  readonly isShort?: boolean;
  /** From one back to the next card, and from one face, in most columns. Unknown at first. */
  readonly steps?: { readonly backs?: number; readonly faces?: number };
}

/** An app spaces its cards evenly, and alike in all columns but those that it closes up. */
function unevenness({ backs, faces }: Omit<Pile, 'score'>, next: number, { width, steps, isShort }: Spacing): number {
  const [tops, usual] = faces.length > 0 ? [faces, steps?.faces] : [backs, steps?.backs];
  if (tops.length === 0) return 0;
  const last = tops[tops.length - 1];
  const expected = tops.length > 1 ? last - tops[tops.length - 2] : usual;
  const off = expected === undefined ? 0 : (next - last - expected) / (0.02 * width + 0.06 * expected);
  const closest = faces.length > 0 ? 0.08 * width : Math.max(0.04 * width, isShort ? 0.6 * (usual ?? 0) : 0);
  // Some apps spread the last run of faces, but none spreads some of a column's backs.
  const most = faces.length === 0 && backs.length > 1 ? 2 * UNEVEN_COST : UNEVEN_COST;
  return Math.min(most, off ** 2 / 2) + (next - last < closest ? 2 * UNEVEN_COST : 0);
}

/** The likely readings of a column that starts at `top`, one for each number of backs and faces, likeliest first. */
export function pilesOf(edges: readonly Edge[], top: number, card: Spacing): Pile[] {
  const { width } = card;
  const stack = stackFrom(edges, top, width);
  const [from, to] = [top - LEVEL * width, (stack.at(-1)?.y ?? -Infinity) + WIDEST_STEP * width];
  const missed = missedEdges(edges, card).filter(({ y }) => y > from && y < to);
  const choices = [...stack, ...missed].sort((a, b) => a.y - b.y);
  const log = (chance: number): number => Math.log(Math.max(LEAST_DOUBT, chance));
  let piles: Pile[] = [{ backs: [], faces: [], score: 0 }];
  for (const { y, back, face } of choices) {
    const longer = piles.flatMap(({ backs, faces, score }) => {
      const skipped = { backs, faces, score: score + log(1 - back - face) };
      const startsLate = backs.length + faces.length === 0 && y > top + 0.05 * width;
      const base = score - (startsLate ? 2 * UNEVEN_COST : unevenness({ backs, faces }, y, card));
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
