import { at, type Place, SpinneretError } from '../base/error';
import { placeFinder } from './text';

/** Gives faults their line and column in one text, from their offsets. */
export class Places {
  readonly of: (offset: number) => Place;

  /** `firstLine` is for a text that was cut from a longer one. */
  constructor(text: string, firstLine = 1) {
    this.of = placeFinder(text, firstLine);
  }

  error(offset: number, code: string, message: string): SpinneretError {
    return new SpinneretError(code, message, this.of(offset));
  }

  /** Runs `work`, and puts its error at this offset, unless it has a place already. */
  at<T>(offset: number, work: () => T): T {
    return at(() => this.of(offset), work);
  }
}
