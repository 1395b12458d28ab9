import type { Step } from '../wording/steps';

/** A numbered line for each step, with its moves as a log writes them. */
export const stepLines = (steps: readonly Step[]): string[] =>
  steps.map(({ text, moves }, index) => `  ${index + 1}. ${text} (${moves.join(' ')})`);
