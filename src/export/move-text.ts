// What an analysis says of one move, as plain sentences for a log or a terminal.
import type { Note, Step } from '../analysis/types';

/** A note's sentence, with what became of a trap. */
export function noteText({ text, trap }: Note): string {
  if (!trap) return text;
  return `${text} ${trap.undoneAt === null ? 'It was never undone.' : `It was undone at move ${trap.undoneAt}.`}`;
}

/** A line for each step, with the moves that make it. */
export const stepLines = (steps: readonly Step[]): string[] =>
  steps.map(({ text, moves }, index) => `${index + 1}. ${text} (${moves.join(' ')})`);
