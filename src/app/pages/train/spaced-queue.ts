/** A drill position's place in the Leitner system: 0 when it was last missed, and one higher for each success since. */
export interface Box {
  readonly box: number;
  readonly due: number;
}
export type Boxes = Partial<Record<string, Box>>;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const WAITS = [3 * MINUTE, DAY, 4 * DAY, 14 * DAY, 60 * DAY];
/** One that is right at first sight needs no early repeat. */
const FIRST_SIGHT = 3;

export function reviewed(before: Box | undefined, right: boolean, now: number): Box {
  const box = right ? Math.min(WAITS.length - 1, before ? before.box + 1 : FIRST_SIGHT) : 0;
  return { box, due: now + WAITS[box] };
}

/** What has come due, then what is new, then whatever is due soonest. */
export function nextOf(ids: readonly string[], boxes: Boxes, now: number): string | undefined {
  const [soonest] = ids.filter((id) => boxes[id]).sort((a, b) => (boxes[a]?.due ?? 0) - (boxes[b]?.due ?? 0));
  return (boxes[soonest]?.due ?? Infinity) <= now ? soonest : (ids.find((id) => !boxes[id]) ?? soonest);
}
