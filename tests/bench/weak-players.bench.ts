import { range } from '../../src/base/numbers';
import { endOf } from '../../src/game/tree';
import { shareOf } from '../../src/research/statistics';
import { WEAK_PLAYER_NAMES, weakGame } from '../../src/research/weak-players';
import { isWon } from '../../src/rules/position';
import { withInterval } from './report';

const GAMES = 200;

export function weakPlayers() {
  for (const player of WEAK_PLAYER_NAMES) {
    const wins = range(1, GAMES).map((deal) => isWon(endOf(weakGame(player, 'spider', deal).root).position));
    console.log(`${player}, ${GAMES} deals of Spider: ${withInterval(shareOf(wins))}`);
  }
}
