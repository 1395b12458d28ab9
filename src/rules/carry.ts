// A run that does not lift as one is a row of blocks that do. This works out how to move it block by block.
import { type Shift, shift } from './move';
import { emptyColumns, type FaceUp, type Position, topOf } from './position';
import { fits, liftsTogether, runLength, splitWhere } from './run';

/** Moves blocks (their sizes, deepest first) by parking some of them in an empty column while the rest go. */
function throughGaps(
  blocks: readonly number[],
  from: number,
  to: number,
  gaps: readonly number[],
): Shift[] | undefined {
  if (blocks.length === 1) return [shift(from, to, blocks[0])];
  if (blocks.length > 2 ** gaps.length) return undefined;
  const [gap, ...others] = gaps;
  // A parked block moves twice, so park as few as will let the rest go.
  const parked = Math.max(1, blocks.length - 2 ** others.length);
  const [head, tail] = [blocks.slice(0, -parked), blocks.slice(-parked)];
  const legs = [
    throughGaps(tail, from, gap, others),
    throughGaps(head, from, to, others),
    throughGaps(tail, gap, to, others),
  ];
  return legs.flatMap((leg) => leg ?? []);
}

/** Where each block can rest: the first on the target, and each other on a spare card of its own, if there is one. */
function restingPlaces(position: Position, blocks: readonly FaceUp[][], { from, to }: Shift): (number | undefined)[] {
  const taken = new Set([from, to]);
  const places: (number | undefined)[] = [to];
  for (const [head] of blocks.slice(1)) {
    const spare = position.columns.findIndex((column, at) => {
      const top = topOf(column);
      return !taken.has(at) && top !== undefined && fits(position.rules, top.card, head.card);
    });
    taken.add(spare);
    places.push(spare < 0 ? undefined : spare);
  }
  return places;
}

/** The moves that take some blocks out to their resting places, and those that bring them back onto the target. */
interface RoundTrip {
  readonly out: readonly Shift[];
  readonly back: readonly Shift[];
}

const lengthOf = ({ out, back }: RoundTrip): number => out.length + back.length;

/**
 * The single moves that carry a run which does not lift as one, parking its blocks in empty columns and on spare
 * cards. Undefined when there is too little room, or when the run does not fit.
 */
export function carry(position: Position, wanted: Shift): Shift[] | undefined {
  const { rules, columns } = position;
  const { from, to, count } = wanted;
  const { up } = columns[from];
  if (from === to || count < 1 || count > runLength(rules, up)) return undefined;
  const blocks = splitWhere(rules, up.slice(-count), liftsTogether);
  const target = topOf(columns[to]);
  if (target && !fits(rules, target.card, blocks[0][0].card)) return undefined;
  const gaps = emptyColumns(position).filter((column) => column !== to);
  const sizes = blocks.map((block) => block.length);
  const places = restingPlaces(position, blocks, wanted);

  // The shortest round trip for each block together with all those that lie on it, worked out from the top down.
  const shortest = new Map<number, RoundTrip>([[blocks.length, { out: [], back: [] }]]);
  for (let first = blocks.length - 1; first >= 0; first--) {
    const place = places[first];
    if (place === undefined) continue;
    // The blocks from `first` up to `end` rest together in one place, once those above them are out of the way.
    for (let end = blocks.length; end > first; end--) {
      const above = shortest.get(end);
      const group = sizes.slice(first, end);
      const out = throughGaps(group, from, place, gaps);
      if (!above || !out) continue;
      const back = place === to ? [] : (throughGaps(group, place, to, gaps) ?? []);
      const trip = { out: [...above.out, ...out], back: [...back, ...above.back] };
      const best = shortest.get(first);
      if (!best || lengthOf(trip) < lengthOf(best)) shortest.set(first, trip);
    }
  }
  const whole = shortest.get(0);
  return whole && [...whole.out, ...whole.back];
}
