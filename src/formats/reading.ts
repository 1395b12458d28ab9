// What every reader returns, whatever it reads.
import type { SpinneretError } from '../base/error';
import type { Game } from '../game/tree';
import type { Sketch } from './sketch';

/** A game, its fault, or both: a game that goes wrong part-way is kept up to there. */
export type GameOrFault = { game: Game; error?: undefined } | { game?: Game; error: SpinneretError };

export type Reading = GameOrFault & {
  /** Whole sentences about text that was read, but is probably not what its writer meant. */
  readonly warnings: readonly string[];
  /** Of a position that is wrong or short of cards: as much as was understood, for the editor. */
  readonly sketch?: Sketch;
};

export const refusal = (error: SpinneretError): Reading => ({ error, warnings: [] });

/** The game, or else throws its fault. */
export function wholeGame(outcome: GameOrFault): Game {
  if (outcome.error) throw outcome.error;
  return outcome.game;
}

/** A reply with the warnings of its log. Where there are none, the field is left out. */
export function withWarnings<Reply extends object>(
  reply: Reply,
  warnings: readonly string[],
): Reply & { warnings?: string[] } {
  return warnings.length > 0 ? { ...reply, warnings: [...warnings] } : reply;
}
