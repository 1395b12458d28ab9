// What the command and the browser both need to share the stretches of a game among workers. It imports nothing from the
// engine's side, so that a page can use it without loading the engine.
import { writeLog } from '../formats/write';
import { tagsFor } from '../game/tags';
import { type Game, gameFrom, type GameNode, lineAfter } from '../game/tree';
import { moveText } from '../rules/move';
import { cardsOf } from '../rules/position';

/** A few stretches take most of the time, so more workers would cost memory and gain little. */
export const MOST_ANALYSTS = 4;
const LONGEST_SHARED = 20_000;

/** Each worker holds its own copy of the game, so a very long log is left to one. */
export const isWorthSharing = (log: string): boolean => log.length <= LONGEST_SHARED;

/** A game's start as a log, without the tags that change nothing in its play. */
export function bareStart({ root, tags }: Game): string {
  const deal = tags.filter(({ name }) => name === 'Deal');
  return writeLog(gameFrom(root.position, [...tagsFor(root.position.rules), ...deal]));
}

function bareMove({ action, revealed, shown }: GameNode): string {
  const named = revealed ? `=${cardsOf(shown).join(',')}` : '';
  return action ? moveText(action) + named : '';
}

export const bareMoves = (game: Game): string[] => lineAfter(game.root).map(bareMove);

/** All that an analysis depends on: the start and the main line, with no title, comment or variation. */
export const bareLog = (game: Game): string => bareStart(game) + bareMoves(game).join(' ');
