import { type Shift, shift } from './move';
import { emptyColumns, type Position, topOf } from './position';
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

/**
 * The single moves that carry a run which does not lift as one, parking its blocks in empty columns and on spare
 * cards. Undefined when there is too little room, or when the run does not fit.
 */
export function carry(position: Position, { from, to, count }: Shift): Shift[] | undefined {
  const { rules, columns } = position;
  const { up } = columns[from];
  if (from === to || count < 1 || count > runLength(rules, up)) return undefined;
  const blocks = splitWhere(rules, up.slice(-count), liftsTogether);
  const target = topOf(columns[to]);
  if (target && !fits(rules, target.card, blocks[0][0].card)) return undefined;
  const gaps = emptyColumns(position).filter((column) => column !== to);
  const sizes = blocks.map((block) => block.length);
  const taken = new Set([from, to]);
  const spares = blocks.map(([head], index) => {
    if (index === 0) return to;
    const spare = columns.findIndex((column, at) => {
      const top = topOf(column);
      return !taken.has(at) && top !== undefined && fits(rules, top.card, head.card);
    });
    taken.add(spare);
    return spare;
  });

  // parking[i]: the cheapest way to get block i and all above it onto spare cards, and back on top of the target.
  type Parking = { out: Shift[]; back: Shift[] };
  const parking: (Parking | undefined)[] = [];
  parking[blocks.length] = { out: [], back: [] };
  const cost = (way: Parking): number => way.out.length + way.back.length;
  for (let first = blocks.length - 1; first >= 0; first--) {
    if (spares[first] < 0) continue;
    for (let end = blocks.length; end > first; end--) {
      const above = parking[end];
      const group = sizes.slice(first, end);
      const out = above && throughGaps(group, from, spares[first], gaps);
      if (!above || !out) continue;
      const back = first === 0 ? [] : (throughGaps(group, spares[first], to, gaps) ?? []);
      const way = { out: [...above.out, ...out], back: [...back, ...above.back] };
      const best = parking[first];
      if (!best || cost(way) < cost(best)) parking[first] = way;
    }
  }
  return parking[0] && [...parking[0].out, ...parking[0].back];
}
