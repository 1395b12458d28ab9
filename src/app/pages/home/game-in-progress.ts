import { endOf } from '../../../game/tree';
import { UNKNOWN } from '../../../rules/card';
import { coveredPieces, isWon } from '../../../rules/position';
import { shortestLine } from '../../../rules/search';
import { type GameRecord, soundGameOf } from '../../storage/games/record';

const MOST_TABLES = 300;

/** Our table can go on with it: it is neither won nor plainly lost, and is not a game from elsewhere whose hidden cards are unknown. */
export function canGoOn(record: GameRecord): boolean {
  const game = soundGameOf(record);
  if (!game) return false;
  const { position } = endOf(game.root);
  if (isWon(position) || coveredPieces(position).some(({ card }) => card === UNKNOWN)) return false;
  const wayOn = shortestLine(
    position,
    ({ fresh, shown, sets }) => fresh || shown.length + sets.length > 0,
    MOST_TABLES,
  );
  return wayOn !== 'none';
}
