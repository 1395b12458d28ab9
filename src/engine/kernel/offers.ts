// The places where a search could stop.
import { OFFER_BYTES, OFFERS } from './memory';
import { nodeAt } from './node';

/** What one more single move costs, in log-odds: enough to drop moves that do nothing. */
export const MOVE_COST: f32 = 0.003;

/** The fields are in the order that codes.ts gives, since the Searcher reads them too. */
@unmanaged
class OfferRecord {
  node: i32;
  stop: i32;
  value: f32;
  /** The value, less the cost of the moves. */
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

export function offerAt(index: i32): OfferRecord {
  return changetype<OfferRecord>(OFFERS + index * OFFER_BYTES);
}

export function offer(node: i32, stop: i32, value: f32): void {
  const record = offerAt(Offers.count);
  record.node = node;
  record.stop = stop;
  record.value = value;
  record.score = value - MOVE_COST * <f32>nodeAt(node).cost;
  if (record.score > Offers.bestScore) {
    Offers.best = Offers.count;
    Offers.bestScore = record.score;
  }
  Offers.count++;
}
