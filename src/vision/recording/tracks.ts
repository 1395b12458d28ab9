// Keeps the tracks of all the games in a recording. Where the stills no longer agree with one game, another is begun
// beside it, and takes over once it has proved itself. Until then, the trouble may be only a dialog.
import type { VariantId } from '../../rules/variant';
import { startsAt } from './starts';
import type { Track } from './track';
import { FEW_MISFITS, type Still, Tracker } from './tracker';

/** A game that may have begun where the last one was lost. */
interface Successor {
  readonly tracker: Tracker;
  readonly isTrusted: boolean;
  /** The last game, as it stood then. */
  readonly before?: Track;
}

/** After so many stills that agree with no game, the table counts as lost. */
const TROUBLE = 3;
/** A successor takes over once it has followed so many more moves than the last game has. */
const PROOF = { trusted: 2, other: 8 };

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
    const isAhead = successor && (!tracker || this.leadOf(successor) >= (successor.isTrusted ? 1 : PROOF.other / 2));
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
    const { successor } = this;
    const nextMisfits = misfitsOf(successor?.tracker);
    const least = successor?.isTrusted ? Math.min(misfits, nextMisfits) : misfits;
    this.trouble = least <= FEW_MISFITS ? 0 : this.trouble + (least > columns / 2 ? TROUBLE : 1);
    if (misfits > FEW_MISFITS) this.begin(still, seconds, nextMisfits);

    const next = this.successor;
    if (!next || this.leadOf(next) < (next.isTrusted ? PROOF.trusted : PROOF.other)) return;
    if (next.before) this.ended.push(next.before);
    this.tracker = next.tracker;
    this.successor = undefined;
    this.trouble = 0;
  }

  /** Begins a successor at this still, unless there is a better one. So many of the columns disagree with that. */
  private begin(still: Still, seconds: number, misfits: number): void {
    const { successor } = this;
    const hasMoved = successor !== undefined && successor.tracker.movesSince(0) > 0;
    const mayGo = successor?.isTrusted ? this.trouble >= (hasMoved ? 3 : 1) * TROUBLE : misfits > 0 || !hasMoved;
    const found = mayGo && startsAt(still.views, this.variant);
    // Cards that do not add up are as a rule partly covered. They are followed only where nothing better comes.
    const isLastResort = !successor?.isTrusted && misfits > (hasMoved ? still.views.length / 2 : FEW_MISFITS);
    if (!found || !(found.isTrusted || isLastResort)) return;
    const tracker = new Tracker(still.time, found.starts);
    tracker.see(still, seconds);
    this.successor = { tracker, isTrusted: found.isTrusted, before: this.tracker?.track() };
    if (found.isTrusted) this.trouble = 0;
  }

  private leadOf({ tracker: next }: Successor): number {
    return next.movesSince(next.time) - (this.tracker?.movesSince(next.time) ?? 0);
  }
}
