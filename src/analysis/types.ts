// An analysis as players and programs get it: plain data, with its sentences written and its moves as text.
import type { Step } from '../rules/steps/step';
import type { NoteKind } from './notes';
import type { Verdict } from './verdict';

export type { NoteKind, Step, Verdict };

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
  /** For a trap: the fewest moves that could sort its run, and the move that undid its join, if any did. */
  trap?: { toSort: number; undoneAt: number | null };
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
  text: string;
  /** How many moves of the main line come before both lines. */
  from: number;
  /** The player's line from there, to the end of its stretch. */
  played: string[];
  playedSteps: Step[];
  /** The line to learn: the simplest that wins back most of the loss. It ends as a plan does. */
  steps: Step[];
  /** Of that line. */
  winChance: number | null;
  /** What the reason rests on, weightiest first. Empty when no count explains the mark. */
  counts: CountCompared[];
  /** Counts on which the player's line was ahead. */
  against: CountCompared[];
  lesson: string;
  /** Marks with the same idea have the same title and lesson. */
  idea: string;
  title: string;
  /** The engine's best line, where it is not the line to learn. */
  best?: { steps: Step[]; winChance: number | null };
  /** Only a very long line was better, so the mark is no plain oversight. */
  long: boolean;
  /** Beside a line of many moves, a short one that wins back part of the loss. */
  short?: { text: string; steps: Step[]; winChance: number | null };
  /** Where `text` leads with the short line, the reason as told of the line to learn alone. */
  lineText?: string;
  /** What a line of several moves uses, and where that is taught. */
  technique?: { name: string; lesson: string };
  /** What differs, on the table at the end of each line. */
  lit: { played: Lit; better: Lit };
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
  idea: string;
  title: string;
  text: string;
  lesson: string;
  /** The moves where it came up, counted from 1. */
  moves: number[];
  /** The win chance that they gave up together. */
  loss: number;
}

export interface Report {
  /** Null when no move is marked. */
  focus: Focus | null;
  /** What the play gave up, and what the cards did, each in a sentence of its own. */
  blame: string;
  fortune: string;
  /** How many moves were taken back. */
  tries: number;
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
