// The short lines that head what is said of a move.
import type { JudgedMove, Why } from '../../../../analysis/types';
import { capitalised, percent } from '../../../../base/english';
import { readLine } from '../../../../formats/read-line';
import { tagValue } from '../../../../game/tags';
import { type Game, type GameNode, isUndo, lastStanding } from '../../../../game/tree';
import type { Position } from '../../../../rules/position';
import { runMovesOf } from '../../../../rules/run-moves';
import { pointsText } from '../../../../wording/loss-words';
import { moveLabel } from '../../../../wording/speech';
import { howPhrase } from '../../../../wording/steps';

/** A move in cards: `9♠ onto 10♦`, `Deal`, `Take back 9♠ onto 10♦`. */
export function moveCaption(node: GameNode): string {
  const { action, parent } = node;
  if (!action || !parent) return 'The start';
  const undone = isUndo(node) ? lastStanding(parent) : undefined;
  if (!undone?.parent || !undone.action) return capitalised(moveLabel(parent.position, action));
  return `Take back ${undone.action.kind === 'deal' ? 'the deal' : moveLabel(undone.parent.position, undone.action)}`;
}

/** A mark's sentence and arrow are about the whole run move that the marked move begins. */
export function markedMoveCaption(table: Position, { played }: Why): string {
  const [first] = runMovesOf(table, readLine(table, played));
  return capitalised(first.transfers.length > 0 ? howPhrase([first]) : moveLabel(table, first.moves[0]));
}

/** Luck is the cards' doing, and is worded so that it cannot be taken for blame. */
function luckCaption({ luck, move }: JudgedMove): string | undefined {
  const points = Math.round(luck * 100);
  if (points === 0) return undefined;
  return `the ${move === 'deal' ? 'row' : 'card'} ${points > 0 ? 'gave' : 'took'} ${pointsText(points)}`;
}

/** For the table after a move. A loss that earns no mark is no fault, so it gets no figure. */
export function figuresCaption(move: JudgedMove | undefined, chance: number | undefined): string {
  const parts = [chance !== undefined && `win chance ${percent(chance)}`, move && luckCaption(move)];
  return capitalised(parts.filter(Boolean).join(' · '));
}

export const creditsOf = ({ root, tags }: Game): string =>
  [root.position.rules.name, tagValue(tags, 'Player'), tagValue(tags, 'Annotator')].filter(Boolean).join(' · ');
