declare module 'virtual:puzzles' {
  /** One variant's puzzles. */
  interface PuzzleIndex {
    readonly ENTRIES: readonly import('../lessons/puzzles/puzzle-file').PuzzleEntry[];
    /** Fetches the log of the entry at this place. */
    logAt(at: number): Promise<string>;
  }
  export const INDEXES: Partial<Record<import('../rules/variant').VariantId, () => Promise<PuzzleIndex>>>;
}
