export interface Place {
  line: number;
  column: number;
}

/** The one error that bad input raises: a code for programs, a sentence for players, and a place if there is one. */
export class SpinneretError extends Error {
  override readonly name = 'SpinneretError';
  readonly code: string;
  readonly line?: number;
  readonly column?: number;

  constructor(code: string, message: string, place?: Place) {
    super(message);
    this.code = code;
    this.line = place?.line;
    this.column = place?.column;
  }
}

/** Throws, where an expression is needed. */
export function refuse(code: string, message: string, place?: Place): never {
  throw new SpinneretError(code, message, place);
}

/** Runs `work`, giving its error this place unless it has one already. A place that is slow to find may be a function. */
export function at<T>(place: Place | (() => Place), work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SpinneretError) || error.line !== undefined) throw error;
    throw new SpinneretError(error.code, error.message, typeof place === 'function' ? place() : place);
  }
}

/** Returns bad input's error in place of throwing it. Any other error is a bug, and still throws. */
export function attempt<T>(work: () => T): T | SpinneretError {
  try {
    return work();
  } catch (error) {
    if (error instanceof SpinneretError) return error;
    throw error;
  }
}
