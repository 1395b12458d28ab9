// Two copies of one game, played on or annotated apart, become one again.
import { sameMove } from '../rules/move';
import { cardsOf } from '../rules/position';
import { append, type Game, type GameNode, lineAfter } from './tree';

/** The same action, showing the same cards. Copies of a game with unknown cards can differ in the cards alone. */
function isSameStep(one: GameNode, other: GameNode): boolean {
  if (!one.action || !other.action) return false;
  return sameMove(one.action, other.action) && cardsOf(one.shown).join() === cardsOf(other.shown).join();
}

/** How one main line stands to another from the same start. `apart`: neither is the beginning of the other. */
export type LineOrder = 'same' | 'longer' | 'shorter' | 'apart';

export function compareMainLines(game: Game, other: Game): LineOrder {
  const line = lineAfter(game.root);
  const otherLine = lineAfter(other.root);
  const parted = line.some((node, at) => at < otherLine.length && !isSameStep(node, otherLine[at]));
  if (parted) return 'apart';
  if (line.length === otherLine.length) return 'same';
  return line.length > otherLine.length ? 'longer' : 'shorter';
}

const withNew = (held: readonly string[], more: readonly string[]): string[] => [
  ...held,
  ...more.filter((text) => !held.includes(text)),
];

/** Copies into a tree every comment and variation of another, whose main line is the same or shorter. */
export function addNotes(into: GameNode, from: GameNode): void {
  // A list in place of recursion, as a game may be 100,000 moves deep.
  const pairs = [{ target: into, source: from }];
  for (const { target, source } of pairs) {
    target.comments = withNew(target.comments, source.comments);
    if (source.preface) target.preface = withNew(target.preface ?? [], source.preface);
    // A variation may begin with the main line's own move, so each branch is matched once at most.
    const unmatched = new Set(target.children);
    for (const child of source.children) {
      if (!child.action) continue;
      const held = [...unmatched].find((other) => isSameStep(other, child));
      if (held) unmatched.delete(held);
      pairs.push({ target: held ?? append(target, child.action, cardsOf(child.shown)), source: child });
    }
  }
}
