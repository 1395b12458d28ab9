// A kind of lesson table is described by what the engine's plan does there. Its tests only pick out tables on which a
// lesson's point is plain to see: whether the line is right is for the engine to say.
import type { VariantId } from '../../../rules/variant';
import type { Decision } from '../decision';
import type { DescribedLine } from '../described-line';

export interface TableKind {
  readonly variant: VariantId;
  /** The fewest and the most single moves in the plan. */
  readonly moves: readonly [number, number];
  readonly shows: (plan: DescribedLine, decision: Decision) => boolean;
  /** For a choice: the line that the lesson warns against, and that the engine must rate lower. */
  readonly tempts?: (other: DescribedLine, plan: DescribedLine, decision: Decision) => boolean;
  /** How much lower, in win chance, where the lesson's point is a fine one. */
  readonly leastLoss?: number;
  /** The range of win chances, where the usual one does not suit. */
  readonly chances?: readonly [number, number];
}

export const ANY_CHANCE = [0, 1] as const;

export const spider = (
  moves: TableKind['moves'],
  shows: TableKind['shows'],
  more: Partial<TableKind> = {},
): TableKind => ({
  variant: 'spider',
  moves,
  shows,
  ...more,
});

export const blackWidow: typeof spider = (moves, shows, more) =>
  spider(moves, shows, { ...more, variant: 'black-widow' });

export const spiderette: typeof spider = (moves, shows, more) =>
  spider(moves, shows, { chances: [0.1, 0.95], ...more, variant: 'spiderette' });
