import { playOut } from '../../api/play-out';
import { Adviser } from '../../engine/adviser';
import { dealOf } from '../../rules/deal';
import type { Move } from '../../rules/move';
import { rulesOf, type VariantId } from '../../rules/variant';
import { knownTableOf } from '../../rules/view';

/** One stretch of a game, with the plans that the engine passed over. */
export interface RecordedStretch {
  readonly moves: readonly Move[];
  readonly chance: number;
  readonly others: readonly (readonly Move[])[];
}

/** Enough to find the lines that a lesson can narrate. Each is confirmed afterwards at full strength. */
const EFFORT = { budget: 1500, limit: 15_000 };
const LONGEST_OTHER = 7;

/** The engine plays a numbered deal, with no undo. */
export function recordedGame({ variant, deal }: { variant: VariantId; deal: number }): RecordedStretch[] {
  const adviser = new Adviser(EFFORT);
  const stretches: RecordedStretch[] = [];
  playOut(adviser, dealOf(rulesOf(variant), String(deal)), (position, { moves, chance }) => {
    const [, ...others] = adviser.candidates({ start: knownTableOf(position), moves: [] });
    const short = others.map((other) => other.moves).filter((line) => line.length <= LONGEST_OTHER);
    stretches.push({ moves, chance: chance ?? 0, others: short });
  });
  return stretches;
}
