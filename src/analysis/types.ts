export type Verdict = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export type NoteKind =
  | 'mixed-run-trap'
  | 'long-mixed-run'
  | 'missed-suit-join'
  | 'missed-turn'
  | 'missed-set'
  | 'early-deal'
  | 'wasted-empty-column'
  | 'too-few-cards'
  | 'better-plan'
  | 'good-find';

export interface Note {
  kind: NoteKind;
  text: string;
  /** The cards that it speaks of, by their place in the opening layout: column by column, deepest first, then the stock. */
  cards: number[];
  /** The better line, which bears the note out. */
  line: string[];
  /** How many moves of the main line come before the better line. */
  from: number;
  /** The lesson that teaches the point. */
  lesson: string;
  /** For a trap: the fewest moves that could sort its run, and the move that undid its join, if any did. */
  trap?: { toSort: number; undoneAt: number | null };
}

export interface JudgedMove {
  move: string;
  /** The engine's plan before it. */
  best: string[];
  /** Win chance given up by the choice. */
  loss: number;
  /** Win chance after the new cards, less the forecast before them. */
  luck: number;
  winChance: number | null;
  verdict: Verdict;
  notes: Note[];
}

export const ADVICE_POINTS = ['B1', 'B2', 'B3', 'B4', 'B5', 'S1', 'S2', 'S3', 'S4', 'S5'] as const;
export type AdvicePoint = (typeof ADVICE_POINTS)[number];

export interface AdviceScore {
  point: AdvicePoint;
  advice: string;
  lesson: string;
  /** Times that the point came up, and times that the player kept to it. */
  chances: number;
  kept: number;
}

export interface Report {
  /** From 0 to 100; null when there was nothing to judge. */
  accuracy: number | null;
  /** All the luck and all the losses, as win chance. */
  luck: number;
  losses: number;
  counts: Record<Verdict, number>;
  /** The biggest swings, in game order. `move` counts from 1. */
  moments: { move: number; cause: 'luck' | 'play'; swing: number; text: string }[];
  advice: AdviceScore[];
  /** Why the game went as it did, in a sentence. */
  story: string;
}

export interface Analysis {
  summary: { winChance: number | null };
  moves: JudgedMove[];
  report: Report;
}
