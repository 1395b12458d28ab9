// The lab's chosen positions. Each is a log in `positions.spider`, whose `Plans` tag says what the best plan does under
// each rule, so that a test can hold the engine to its `Point`.
import { readGames } from '../../../formats/read-games';
import { wholeGame } from '../../../formats/reading';
import { tagValue } from '../../../game/tags';
import type { Game } from '../../../game/tree';
import text from './positions.spider?raw';

export interface ChosenPosition {
  readonly id: string;
  readonly title: string;
  /** What the rule changes here. */
  readonly point: string;
  readonly game: Game;
}

export const POSITIONS: readonly ChosenPosition[] = [...readGames(text)].map(wholeGame).map((game) => {
  const [id, title, point] = ['Id', 'Title', 'Point'].map((name) => tagValue(game.tags, name) ?? '');
  return { id, title, point, game };
});
