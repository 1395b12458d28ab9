// A mistake from the player's own game. Its unseen cards are wiped, so it gives nothing away about a game that is still
// going on.
import { endOf, type Game, gameFrom, lineAfter, lineAsGame } from '../../../../game/tree';
import { retryOf } from '../../../../practice/retry';
import { blind } from '../../../../rules/view';
import { useLibrary } from '../../../storage/games/library';
import { adviceOn, type Mistake, reviewLink } from '../../../training/digest';
import type { Puzzle, PuzzleKind } from '../puzzle';

export function ownPuzzle(mistake: Mistake, { root }: Game): Puzzle {
  const { id, why, game, move } = mistake;
  const wiped = lineAsGame(gameFrom(blind(root.position)), [root, ...lineAfter(root)][why.from]);
  return {
    ...retryOf(endOf(wiped.root), why),
    id,
    label: 'Your game',
    task: 'Find a better plan than you did here, up to the next new card.',
    idea: adviceOn(mistake),
    about: [why.text],
    links: [
      { text: `${game.title}, move ${move}`, to: reviewLink(mistake) },
      { text: 'Read the lesson', to: `/learn/${why.lesson}` },
    ],
    isPrivate: true,
  };
}

export const open: PuzzleKind = async (id, mistakes) => {
  const mistake = mistakes.find((each) => each.id === id);
  const held = mistake && (await useLibrary().open(mistake.game.id));
  return held && ownPuzzle(mistake, held.game);
};
