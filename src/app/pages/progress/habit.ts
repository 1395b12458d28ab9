// The one habit to work on: the kind of mark that has cost most in the player's latest games.
import type { Idea } from '../../../analysis/types';
import { sum } from '../../../base/numbers';
import { type Digest, type Mistake, mistakesOf } from '../../training/digest';

export interface Habit {
  readonly idea: Idea;
  /** How many games were judged. */
  readonly games: number;
  /** The costliest first. */
  readonly examples: readonly Mistake[];
}

export function costliestHabit(digests: readonly Digest[]): Habit | undefined {
  const games = digests.filter(({ marks }) => marks).length;
  const mistakes = digests.flatMap(mistakesOf).sort((a, b) => b.loss - a.loss);
  const costOf = ({ examples }: Habit): number => sum(examples.map(({ loss }) => loss));
  return [...new Set(mistakes.map(({ why }) => why.idea))]
    .map((idea) => ({ idea, games, examples: mistakes.filter(({ why }) => why.idea === idea) }))
    .sort((a, b) => costOf(b) - costOf(a))
    .at(0);
}
