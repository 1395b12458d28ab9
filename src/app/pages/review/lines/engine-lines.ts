// The lines that the review offers in place of the game's own.
import type { Note, Why } from '../../../../analysis/types';
import { readLine } from '../../../../formats/read-line';
import type { GameNode } from '../../../../game/tree';
import { type LineStep, readSteps } from '../../../../practice/steps';
import type { Position } from '../../../../rules/position';
import { stepsOf } from '../../../../wording/steps';

export interface SideLine {
  readonly title: string;
  /** Where in the game it branches off. */
  readonly from: GameNode;
  /** The table that it starts on, if the line knows more cards than the player did there. */
  readonly start?: Position;
  readonly steps: readonly LineStep[];
  /** Why it is worth seeing, which stays in view. */
  readonly reason?: string;
  readonly winChance?: number | null;
}

/** The steps of a line that a worker's reply gives only as moves. */
export const stepsFor = (start: Position, written: readonly string[]): LineStep[] =>
  stepsOf(start, readLine(start, written));

export const lineOfReason = (from: GameNode, { steps, winChance, text }: Why): SideLine => ({
  title: 'The better line',
  from,
  steps: readSteps(from.position, steps),
  winChance,
  reason: text,
});

const NOTE_LINES: Partial<Record<Note['kind'], string>> = {
  'beyond-sight': 'The engine’s line',
  'mixed-run-trap': 'The line without the trap',
};

export function lineOfNote(from: GameNode, { kind, steps, text }: Note): SideLine | undefined {
  if (steps.length === 0) return undefined;
  return { title: NOTE_LINES[kind] ?? 'The other line', from, steps: readSteps(from.position, steps), reason: text };
}
