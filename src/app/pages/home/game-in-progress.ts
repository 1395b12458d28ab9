import { attempt, SpinneretError } from '../../../base/error';
import { endOf } from '../../../game/tree';
import { UNKNOWN } from '../../../rules/card';
import { statusOf } from '../../../rules/legal';
import { coveredPieces } from '../../../rules/position';
import { gameOf } from '../../storage/games/library';
import type { GameRecord } from '../../storage/games/record';

/** Our table can go on with it: it has a move left, and is not a game from elsewhere whose hidden cards are unknown. */
export function canGoOn(record: GameRecord): boolean {
  const game = attempt(() => gameOf(record));
  if (game instanceof SpinneretError) return false;
  const { position } = endOf(game.root);
  return statusOf(position) === 'playing' && coveredPieces(position).every(({ card }) => card !== UNKNOWN);
}
