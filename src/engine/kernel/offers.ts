// The places where a search could stop. `search.ts` outside the kernel reads these records.
import { OFFERS } from './memory';
import { nodeAt } from './node';

// A kind below DEAL is the column in which a card turns.
export const DEAL = 13;
export const WIN = 14;
/** Fallbacks, for when no card can be shown: the best table past a set, and the best table of all. */
export const SET = 15;
export const TIDY = 16;

export const WON: f32 = 30;
/** What one more single move costs, in log-odds: enough to drop moves that do nothing. */
export const MOVE_COST: f32 = 0.003;

@unmanaged
class Offer {
  node: i32;
  kind: i32;
  value: f32;
  score: f32;
}

export class Offers {
  static count: i32 = 0;
  static best: i32 = -1;
  static bestScore: f32 = 0;
}

export function resetOffers(): void {
  Offers.count = 0;
  Offers.best = -1;
  Offers.bestScore = -Infinity;
}

export function offerAt(index: i32): Offer {
  return changetype<Offer>(OFFERS + (index << 4));
}

export function offer(node: i32, kind: i32, value: f32): void {
  const entry = offerAt(Offers.count);
  entry.node = node;
  entry.kind = kind;
  entry.value = value;
  entry.score = value - MOVE_COST * <f32>nodeAt(node).cost;
  if (entry.score > Offers.bestScore) {
    Offers.best = Offers.count;
    Offers.bestScore = entry.score;
  }
  Offers.count++;
}
