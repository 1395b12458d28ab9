// Keeps the tracks of all the games in a recording. Where the stills no longer agree with one game, another is begun
// beside it, and takes over once it has proved itself. Until then, the trouble may be only a dialog.
import type { VariantId } from '../../rules/variant';
import { startsAt } from './starts';
import type { Track } from './track';
import { FEW_MISFITS, type Still, Tracker } from './tracker';

/** A game that may have begun where the last one was lost. */
interface Successor {
  readonly tracker: Tracker;
  /** Its cards add up to the packs. */
  readonly isWhole: boolean;
  /** The last game, as it stood then. */
  readonly before?: Track;
}

/** After so many stills that agree with no game, the table counts as lost. */
const TROUBLE = 3;
/** A successor takes over once it has followed so many more moves than the last game has. */
const PROOF = { whole: 2, partial: 6 };

export class TrackKeeper {
  private readonly variant?: VariantId;
  private readonly ended: Track[] = [];
  private tracker?: Tracker;
  private successor?: Successor;
  /** How many stills in a row no game has agreed with. One that disagrees everywhere counts for more. */
  private trouble = 0;

  constructor(variant?: VariantId) {
    this.variant = variant;
  }

  get isLost(): boolean {
    return this.trouble >= TROUBLE;
  }

  get isEmpty(): boolean {
    return !this.tracker && !this.successor;
  }

  /** The games so far. The last may change with later stills. */
  tracks(): Track[] {
    const { tracker, successor } = this;
    const isAhead = successor && (!tracker || this.leadOf(successor) >= (successor.isWhole ? 1 : PROOF.partial));
    const open = isAhead ? [successor.before, successor.tracker.track()] : [tracker?.track()];
    return [...this.ended, ...open.filter((track) => track !== undefined)];
  }

  /** `seconds` is how long the still rested. */
  see(still: Still, seconds: number): void {
    const columns = still.views.length;
    for (const strip of new Set(still.views.flatMap(({ strips }) => strips.flat()))) strip.seconds += seconds;
    const misfitsOf = (tracker?: Tracker): number => {
      if (tracker?.columns !== columns) return columns;
      tracker.see(still, seconds);
      return tracker.misfits;
    };
    const misfits = misfitsOf(this.tracker);
    if (misfits <= FEW_MISFITS) this.successor = undefined;
    const least = Math.min(misfits, misfitsOf(this.successor?.tracker));
    this.trouble = least <= FEW_MISFITS ? 0 : this.trouble + (least > columns / 2 ? TROUBLE : 1);

    // A successor gives way to a better start. One that has proved itself gives way only to a whole table, in trouble.
    const isProved = this.successor?.isWhole || this.successor?.tracker.movesSince(0);
    const found = misfits > FEW_MISFITS && (!isProved || this.isLost) && startsAt(still.views, this.variant);
    if (found && (found.isWhole || (!isProved && least > FEW_MISFITS))) {
      const tracker = new Tracker(still.time, found.starts);
      this.successor = { tracker, isWhole: found.isWhole, before: this.tracker?.track() };
      misfitsOf(tracker);
    }

    if (!this.successor || this.leadOf(this.successor) < PROOF[this.successor.isWhole ? 'whole' : 'partial']) return;
    if (this.successor.before) this.ended.push(this.successor.before);
    this.tracker = this.successor.tracker;
    this.successor = undefined;
  }

  private leadOf({ tracker: next }: Successor): number {
    return next.movesSince(next.time) - (this.tracker?.movesSince(next.time) ?? 0);
  }
}
