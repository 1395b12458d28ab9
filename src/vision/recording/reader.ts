// Takes a recording's frames one by one, and keeps the tracks of its games. It holds no frame, so its memory does not grow.
import { refuse } from '../../base/error';
import type { VariantId } from '../../rules/variant';
import type { Box, Pixels } from '../pixels';
import { checkPixels } from '../size';
import { type Found, TableFinder, turned } from './finder';
import { checkLength, NO_TABLE_SECONDS } from './limits';
import type { Track } from './track';
import type { Still } from './tracker';
import { TrackKeeper } from './tracks';
import { SETTLED, TableWatcher } from './views';

/** In card widths. */
const SAME_PLACE = 0.025;

const areAlike = (a: Found, b: Found, sides: readonly (keyof Box)[]): boolean =>
  a.turns === b.turns &&
  a.places.length === b.places.length &&
  a.places.every((box, at) => sides.every((side) => Math.abs(box[side] - b.places[at][side]) < SAME_PLACE * box.width));

/** A frame that cards were read from, upright, and where its table is. */
export interface ReadFrame {
  readonly picture: Pixels;
  readonly table: Box;
}

export class RecordingReader {
  /** The tracks change only when this does. */
  stillsRead = 0;
  private readonly finder: TableFinder;
  private readonly keeper: TrackKeeper;
  private watcher?: TableWatcher;
  private table?: Found;
  private size = '';
  /** It waits until it is known how long it rests. */
  private still?: Still;
  private time = 0;

  constructor(variant?: VariantId) {
    this.keeper = new TrackKeeper(variant);
    this.finder = new TableFinder(variant);
  }

  /** Frames come in order of time, in seconds. */
  see(frame: Pixels, time: number): ReadFrame | undefined {
    checkPixels(frame);
    if (!(time >= this.time)) refuse('recording', 'Each frame needs its time in seconds, and they must come in order');
    checkLength(time);
    this.time = time;
    const size = `${frame.width} ${frame.height}`;
    if (size !== this.size) this.watcher = undefined;
    this.size = size;
    const read = this.watch(frame, time);
    // The columns have their chance where they were first: in the middle of a deal, no table fits anywhere.
    if (this.watcher && !this.keeper.isLost) this.finder.rest();
    else if (!this.still && this.moveTo(this.finder.find(frame, time, this.table?.turns ?? 0)))
      return this.watch(frame, time);
    return read;
  }

  get isLost(): boolean {
    return this.keeper.isLost;
  }

  /** Whether it is time to give up on a file. */
  get isHopeless(): boolean {
    return this.time > NO_TABLE_SECONDS && this.keeper.isEmpty;
  }

  /** The games so far. The last may change with later frames. */
  tracks(): Track[] {
    return this.keeper.tracks();
  }

  /** The games, once there are no more frames. It throws if there are none. */
  finish(): Track[] {
    if (this.still) this.settle(Infinity);
    const tracks = this.tracks();
    if (tracks.length > 0) return tracks;
    const where = this.isHopeless ? `the first ${NO_TABLE_SECONDS / 60} minutes of this recording` : 'this recording';
    const cause = this.finder.cause?.message
      .replace(/^No columns.*/, 'It should show the whole table')
      .replaceAll('picture', 'recording');
    return refuse('recording', `No Spider table was found in ${where}${cause ? `. ${cause}` : ''}`);
  }

  private watch(frame: Pixels, time: number): ReadFrame | undefined {
    if (!this.watcher || !this.table) return undefined;
    const picture = turned(frame, this.table.turns);
    const views = this.watcher.watch(picture, time);
    if (this.still && (views || this.watcher.isMoving || time >= this.still.time + SETTLED)) this.settle(time);
    if (!views) return undefined;
    this.still = { time, views };
    return { picture, table: this.watcher.box };
  }

  /** Whether the table is now watched in another place. */
  private moveTo(found: Found | undefined): boolean {
    const old = this.watcher && this.table;
    if (!found || (old && areAlike(old, found, found.isSound || !old.isSound ? ['x', 'y', 'width'] : ['x', 'width'])))
      return false;
    this.table = found;
    this.watcher = new TableWatcher(found.places);
    return true;
  }

  private settle(time: number): void {
    const still = this.still!;
    this.still = undefined;
    this.stillsRead++;
    this.keeper.see(still, Math.min(SETTLED, time - still.time));
  }
}
