import { shuffled, twister } from '../../base/random';
import { adviserFor } from '../../engine/adviser';
import type { Card } from '../../rules/card';
import type { Move } from '../../rules/move';
import { mapCovered } from '../../rules/position';
import { sameJob } from '../../rules/same-job';
import { type Lift, LIFTS } from '../../rules/variant';
import { blind, unseenCards } from '../../rules/view';
import { playOut } from '../play-out';
import { lastNodeOf } from './last-node';

export const labTasks = {
  /** How each lift rule does the job of a line from the end of this log. */
  sameJob(log: string, line: readonly Move[]): ReturnType<typeof sameJob>[] {
    const position = blind(lastNodeOf(log).position);
    return LIFTS.map(({ lift }) => sameJob(position, line, lift));
  },

  /** Whether the engine wins from the end of this log, with the unseen cards shuffled. A seed is one shuffle. */
  winsShuffle(log: string, lift: Lift, seed: number): boolean {
    const { position } = lastNodeOf(log);
    const cards = shuffled(unseenCards(position), twister(BigInt(seed)));
    const dealt = mapCovered(position, (piece) => (piece.seen ? piece : { ...piece, card: cards.pop() as Card }));
    return playOut(adviserFor('quick'), { ...dealt, rules: { ...dealt.rules, lift } }).won;
  },
};
