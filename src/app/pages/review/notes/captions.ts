// The short lines that head what is said of a move.
import type { JudgedMove } from '../../../../analysis/types';
import { capitalised, percent } from '../../../../base/english';
import { type GameNode, isUndo, lastStanding } from '../../../../game/tree';
import { lossPoints, offersBetterLine, pointsText } from '../../../../wording/loss-words';
import { moveLabel } from '../../../../wording/speech';

/** A move in cards: `9♠ onto 10♦`, `Deal`, `Take back 9♠ onto 10♦`. */
export function moveCaption(node: GameNode): string {
  const { action, parent } = node;
  if (!action || !parent) return 'The start';
  const undone = isUndo(node) ? lastStanding(parent) : undefined;
  if (!undone?.parent || !undone.action) return capitalised(moveLabel(parent.position, action));
  return `Take back ${undone.action.kind === 'deal' ? 'the deal' : moveLabel(undone.parent.position, undone.action)}`;
}

/** The verdict with its cost. A move with a rebuke beneath it is never called best. */
function verdictCaption({ move, verdict, loss, tried, notes }: JudgedMove): string | undefined {
  if (move === 'undo' || tried) return undefined;
  const points = lossPoints(loss);
  if (verdict !== 'best' && points > 0) return `${capitalised(verdict)}: gives up ${pointsText(points)}`;
  return notes.some(offersBetterLine) ? 'Costs little for now' : capitalised(verdict);
}

/** Luck is the cards' doing, and is worded so that it cannot be taken for blame. */
function luckCaption({ luck, move }: JudgedMove): string | undefined {
  const points = Math.round(luck * 100);
  if (points === 0) return undefined;
  return `the ${move === 'deal' ? 'row' : 'card'} ${points > 0 ? 'gave' : 'took'} ${pointsText(points)}`;
}

/** For the table before a marked move, where its card has not shown yet. */
export function figuresBefore(move: JudgedMove, chanceBefore: number | undefined): string {
  const verdict = verdictCaption(move) ?? '';
  return chanceBefore === undefined ? verdict : `${verdict} · win chance was ${percent(chanceBefore)}`;
}

export function figuresCaption(move: JudgedMove | undefined, chance: number | undefined): string {
  const parts = [move && verdictCaption(move), move && luckCaption(move)];
  if (chance !== undefined) parts.push(`win chance ${percent(chance)}`);
  return capitalised(parts.filter(Boolean).join(' · '));
}
