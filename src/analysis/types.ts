// An analysis as players and programs get it: plain data, with its sentences written and its moves as text.
import type { RuleId, Sight } from '../method/method';
import type { Step } from '../rules/steps/step';
import type { NoteKind } from './notes';
import type { Idea } from './reason';
import type { Verdict } from './verdict';

export type { Idea, NoteKind, Step, Verdict };

export interface Note {
  kind: NoteKind;
  text: string;
  /** The cards that it speaks of, by their place in the opening layout: column by column, deepest first, then the stock. */
  cards: number[];
  /** The better line, which bears the note out. */
  line: string[];
  /** The same line in steps. */
  steps: Step[];
  /** How many moves of the main line come before the better line. */
  from: number;
  /** The lesson that teaches the point. */
  lesson: string;
  /** The move's `why` says this already. */
  inWhy?: true;
  /** For a trap: the fewest moves that could sort its run, its cost, and the moves at which it hurt and was undone. */
  trap?: { toSort: number; cost: number; hurtsAt: number | null; undoneAt: number | null };
}

/** What to light on a table: cards by their ids, and columns counted from 0. */
export interface Lit {
  cards: number[];
  columns: number[];
}

/** One count, at the end of the player's line and of the better one. */
export interface CountCompared {
  name: string;
  label: string;
  played: number;
  better: number;
}

/** The one main reason for a mark. */
export interface Why {
  /** One sentence of at most 35 words. */
  text: string;
  /** How many moves of the main line come before both lines. The marked move is the first of `played`. */
  from: number;
  /** The player's line from there, to its first new card or set. */
  played: string[];
  playedSteps: Step[];
  /** The line to learn, which is within sight and has at most five steps. It ends as a plan does. */
  steps: Step[];
  /** The sight at which the move was judged. */
  sight: Sight;
  /** Of that line. */
  winChance: number | null;
  /** What the reason rests on, weightiest first. Empty when no count explains the mark. */
  counts: CountCompared[];
  /** Counts on which the player's line was ahead. */
  against: CountCompared[];
  /** The kind of mark, and its name. */
  idea: Idea;
  title: string;
  /** The checklist, and the rule on it that would have found the line. */
  lesson: string;
  rule: RuleId;
  /** What differs, on the table at the end of each line. */
  lit: { played: Lit; better: Lit };
}

export interface JudgedMove {
  move: string;
  /** The engine's plan before it. */
  best: string[];
  /** Win chance given up by the choice. */
  loss: number;
  /** On a mark, the win chance that its line wins back. Otherwise 0. */
  avoidable: number;
  /** Win chance after the new cards, less the forecast before them. */
  luck: number;
  winChance: number | null;
  verdict: Verdict;
  notes: Note[];
  /** On every inaccuracy, mistake and blunder. */
  why?: Why;
  /** It was taken back. A try has no loss and no notes, and is in no total. */
  tried?: true;
}

export const ADVICE_POINTS = ['B1', 'B2', 'B3', 'B4', 'B5', 'S2', 'S3', 'S4'] as const;
export type AdvicePoint = (typeof ADVICE_POINTS)[number];

export interface AdviceScore {
  point: AdvicePoint;
  advice: string;
  lesson: string;
  /** Times that the point came up, and times that the player kept to it. */
  chances: number;
  kept: number;
}

/** The one thing to work on. */
export interface Focus {
  idea: Idea;
  title: string;
  text: string;
  lesson: string;
  rule: RuleId;
  /** The moves where it came up, counted from 1. */
  moves: number[];
  /** The win chance that their lines win back together. */
  loss: number;
}

/** A game that is `left` stops before it is won or lost. */
export type Outcome = 'won' | 'left-winning' | 'left-open' | 'lost-by-play' | 'lost-by-cards' | 'lost-beyond-sight';

export interface Report {
  /** Null on a small board, and before any move. */
  outcome: Outcome | null;
  /** The same in a sentence. */
  story: string;
  /** The three marks that cost most, in game order. `move` counts from 1. */
  moments: { move: number; cause: 'play'; swing: number; text: string }[];
  /** Null when no move is marked. */
  focus: Focus | null;
  /** What the play gave up, and what the cards did, each in a sentence of its own. */
  blame: string;
  fortune: string;
  /** How many moves were taken back. */
  tries: number;
  /** Of a hundred decisions with something at stake, how many earned no mark. Null when there were none. */
  accuracy: number | null;
  /** All the luck, all the losses, and the part of those that was within sight, as win chance. */
  luck: number;
  losses: number;
  avoidable: number;
  counts: Record<Verdict, number>;
  advice: AdviceScore[];
}

export interface Analysis {
  summary: { winChance: number | null };
  moves: JudgedMove[];
  report: Report;
}
