// When a puzzle comes back. Each sits in a Leitner box: a miss sends it to box 0, and each success moves it up one.

export interface Box {
  readonly box: number;
  /** When it comes back, in milliseconds since 1970. */
  readonly due: number;
}
/** By puzzle id. */
export type Boxes = Partial<Record<string, Box>>;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const WAITS = [3 * MINUTE, DAY, 4 * DAY, 14 * DAY, 60 * DAY];
export const LAST_BOX = WAITS.length - 1;
/** One that is right at first sight needs no early repeat. */
const FIRST_SIGHT = 3;

export const startOfDay = (now: number): number => new Date(now).setHours(0, 0, 0, 0);

export const isDueToday = ({ due }: Box, now: number): boolean => startOfDay(due) <= now;

/** A fresh miss waits its few minutes. Any other puzzle is ready from the start of its day. */
export const isReady = (box: Box, now: number): boolean => (box.box === 0 ? box.due <= now : isDueToday(box, now));

export const lastSeen = ({ box, due }: Box): number => due - WAITS[box];

/** Solving a puzzle again long before it is due, as by its link, shows nothing and moves nothing. */
export function reviewed(before: Box | undefined, right: boolean, now: number): Box {
  const placedIn = (box: number): Box => ({ box, due: now + WAITS[box] });
  if (!right) return placedIn(0);
  if (!before) return placedIn(FIRST_SIGHT);
  return isDueToday(before, now) ? placedIn(Math.min(LAST_BOX, before.box + 1)) : before;
}
