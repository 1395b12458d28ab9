// Looks for the table in whole frames. That is slow, so it is tried only on frames that are new and at rest, and ever
// less often while it fails.
import { attempt, SpinneretError } from '../../base/error';
import type { VariantId } from '../../rules/variant';
import { readPicture } from '../index';
import type { Box, Pixels } from '../pixels';
import { changedPoints, type Samples, samplerOf } from './motion';

export interface Found {
  /** How many quarter turns clockwise put the frames upright. */
  readonly turns: number;
  /** For each column, the box of its first card. */
  readonly places: readonly Box[];
  /** Its cards add up, and few columns are in doubt. A table under a banner seems to start lower, and is not sound. */
  readonly isSound: boolean;
}

const ACROSS = 120;
/** The share of a frame that changes when a card moves, and more than a game changes. */
const [CARD_MOVED, FILM] = [0.002, 0.05];
/** In seconds: the least and the longest wait after a try, and the longest for the screen to rest. */
const [LEAST_WAIT, LONGEST_WAIT, RESTLESS] = [0.4, 10, 2];
/** The wait is this share of the time since the search began. */
const PATIENCE = 0.2;

/** A phone that is turned round goes on recording in the shape that it began with, so its picture lies on its side. */
export function turned(picture: Pixels, turns: number): Pixels {
  if (turns === 0) return picture;
  const { data, width, height } = picture;
  const aligned = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  const from = new Uint32Array(aligned.buffer, aligned.byteOffset, width * height);
  const to = new Uint32Array(from.length);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      to[turns === 1 ? x * height + height - 1 - y : (width - 1 - x) * height + y] = from[y * width + x];
  return { data: new Uint8ClampedArray(to.buffer), width: height, height: width };
}

export class TableFinder {
  /** Why the last upright frame was no table. */
  cause?: SpinneretError;
  private readonly variant?: VariantId;
  private last?: Samples;
  private tried?: Samples;
  private began?: number;
  private due = 0;

  constructor(variant?: VariantId) {
    this.variant = variant;
  }

  /** The table is in sight, so the next search starts afresh. */
  rest(): void {
    this.began = undefined;
    this.last = undefined;
    this.due = 0;
  }

  /** `turns` is tried first, and alone unless the screen is at rest. */
  find(frame: Pixels, time: number, turns: number): Found | undefined {
    const now = samplerOf(frame, { x: 0, y: 0, width: frame.width, height: frame.height }, ACROSS)(frame);
    const changeSince = (other?: Samples): number =>
      other?.colours.length === now.colours.length ? (3 * changedPoints(now, other)) / now.colours.length : 1;
    const motion = changeSince(this.last);
    const isMoving = motion > CARD_MOVED;
    this.last = now;
    this.began ??= time;
    // A screen that is all in motion is showing a film, so the wait doubles.
    const patience = motion > FILM ? this.due - this.began : 0;
    const due = isMoving ? Math.max(this.due, this.began) + Math.max(RESTLESS, patience) : this.due;
    if (time < due || changeSince(this.tried) <= CARD_MOVED) return undefined;
    this.tried = now;
    this.due = time + Math.min(LONGEST_WAIT, Math.max(LEAST_WAIT, PATIENCE * (time - this.began)));
    for (const each of new Set(isMoving ? [turns] : [turns, 0, 1, 3])) {
      const found = this.tableIn(frame, each);
      if (found) return found;
    }
    return undefined;
  }

  private tableIn(frame: Pixels, turns: number): Found | undefined {
    const reading = attempt(() => readPicture(turned(frame, turns), { variant: this.variant }));
    if (reading instanceof SpinneretError) {
      if (turns === 0) this.cause = reading;
      return undefined;
    }
    const { columns, unsure } = reading;
    const { height } = columns.flatMap(({ cards }) => cards.slice(-1))[0].box;
    const isSound = columns.some((_, at) => !unsure.includes(`${at + 1}`));
    return { turns, places: columns.map(({ box }) => ({ ...box, height })), isSound };
  }
}
