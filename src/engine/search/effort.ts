/** Effort is counted in tables looked at, never in time, so that an answer is the same on every machine. */
export interface Effort {
  /** The least to spend. */
  readonly budget: number;
  /** The most, which a search gets if it is still improving, in an even game with no row left. Any other gets a share. */
  readonly fullStake?: number;
  /** The most to spend before saying that no card can be shown. */
  readonly limit?: number;
}
