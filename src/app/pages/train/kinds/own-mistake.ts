// A table from the player's own game. Its unseen cards are wiped, so it gives nothing away about a game that is still
// going on.
import type { Why } from '../../../../analysis/types';
import { writeLogTo } from '../../../../formats/write';
import { endOf, type Game, gameFrom, type GameNode, lineAfter, lineAsGame } from '../../../../game/tree';
import { BEST_PLAN } from '../../../../practice/goal';
import { retryOf } from '../../../../practice/retry';
import { readSteps } from '../../../../practice/steps';
import { movesIn } from '../../../../rules/play';
import { blind } from '../../../../rules/view';
import { IDEA_WORDS } from '../../../../wording/ideas';
import { gameBehind } from '../../../practice/analyse';
import { useLibrary } from '../../../storage/games/library';
import { useSettings } from '../../../storage/settings';
import { ownIdOf, type OwnTable, reviewLink } from '../../../training/digest';
import { engineWorkers } from '../../../workers/engine-workers';
import type { Puzzle, PuzzleKind } from '../puzzle';
import { checklistLink, PLAY_ON } from '../words';

type Asking = Omit<Puzzle, 'id'>;

const retry = (from: GameNode, why: Why): Asking => ({
  ...retryOf(from, why),
  task: 'Play on to the next card, and do better than in your game.',
  idea: IDEA_WORDS[why.idea].habit,
  about: why.text,
  links: [checklistLink(from.position.rules.variant, why.rule)],
});

/** A table with no mark on it now is asked like any other, and the hint is its solution. */
async function askedAfresh(from: GameNode): Promise<Asking | undefined> {
  const { sight } = useSettings().settings;
  const hint = await engineWorkers.hint.ask((engine) => engine.stepHint(writeLogTo(gameBehind(from), from), sight));
  const writtenSteps = readSteps(from.position, hint.steps);
  const solution = movesIn(writtenSteps);
  return solution.length > 0 ? { from, task: PLAY_ON, goal: BEST_PLAN, sight, solution, writtenSteps } : undefined;
}

/** Undefined if the game has been changed, and no longer holds the table. */
export async function ownPuzzle(table: OwnTable, { root }: Game): Promise<Puzzle | undefined> {
  const { id, why, game } = table;
  const node = [root, ...lineAfter(root)].at(table.from);
  if (!node || ownIdOf(node.position) !== id) return undefined;
  const from = endOf(lineAsGame(gameFrom(blind(root.position)), node).root);
  const asking = why ? retry(from, why) : await askedAfresh(from);
  const links = [{ text: `${game.title}, move ${table.from + 1}`, to: reviewLink(table) }, ...(asking?.links ?? [])];
  return asking && { ...asking, id, label: 'Your game', links, isPrivate: true };
}

export const open: PuzzleKind = async (id, own) => {
  const table = own.find((each) => each.id === id);
  if (!table) return undefined;
  const held = await useLibrary().open(table.game.id);
  return held && ownPuzzle(table, held.game);
};
