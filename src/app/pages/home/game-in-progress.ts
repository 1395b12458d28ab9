import { endOf } from '../../../game/tree';
import { UNKNOWN } from '../../../rules/card';
import { statusOf } from '../../../rules/legal';
import { coveredPieces } from '../../../rules/position';
import { type GameRecord, soundGameOf } from '../../storage/games/record';

/** Our table can go on with it: it has a move left, and is not a game from elsewhere whose hidden cards are unknown. */
export function canGoOn(record: GameRecord): boolean {
  const game = soundGameOf(record);
  if (!game) return false;
  const { position } = endOf(game.root);
  return statusOf(position) === 'playing' && coveredPieces(position).every(({ card }) => card !== UNKNOWN);
}
