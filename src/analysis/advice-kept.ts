// Scores a game against the common advice for Black Widow (B1 to B5) and Spiderette (S2 to S4).
// The study refutes S1, "favour the long columns", and S5, "use undo to plan", is a choice on which no game is judged.
import { type GameNode, lastStanding } from '../game/tree';
import { suitOf } from '../rules/card';
import { effectOf } from '../rules/effect';
import { legalShifts } from '../rules/legal';
import type { Move } from '../rules/move';
import { cardsLifted, emptyColumns, type Position, topOf } from '../rules/position';
import type { NoteKind } from './notes';
import type { NotedDecision } from './notes/rule';
import { ADVICE_POINTS, type AdvicePoint, type AdviceScore } from './types';

/** For each point that came up in a decision, whether the player kept to it. */
export type AdviceKept = Partial<Record<AdvicePoint, boolean>>;

/** The cards that moved had a home of their own suit, and one of another. */
function hadSuitChoice(before: Position, move: Move): boolean {
  if (move.kind !== 'shift') return false;
  const suit = suitOf(cardsLifted(before, move)[0].card);
  const homes = legalShifts(before)
    .filter(({ from, count }) => from === move.from && count === move.count)
    .flatMap(({ to }) => topOf(before.columns[to]) ?? []);
  return homes.some(({ card }) => suitOf(card) === suit) && homes.some(({ card }) => suitOf(card) !== suit);
}

/** Was a column empty at some time since the deal before? */
function hadGap(from: GameNode | undefined): boolean {
  for (let node = from; node; node = lastStanding(node)?.parent) {
    if (emptyColumns(node.position).length > 0) return true;
    if (lastStanding(node)?.action?.kind === 'deal') break;
  }
  return false;
}

export function adviceKeptIn(decision: NotedDecision, noted: ReadonlySet<NoteKind>): AdviceKept {
  const { played, plans, tables, moves, nodes } = decision;
  const best = effectOf(played.start, plans[0].moves);
  const keptUnless = (note: NoteKind, cameUp: boolean): boolean | undefined => {
    if (noted.has(note)) return false;
    return cameUp ? true : undefined;
  };
  const chosenJoins = played.made.filter((join) => {
    const at = moves.findLastIndex((move, index) => cardsLifted(tables[index], move).at(0)?.id === join.child.id);
    return at >= 0 && hadSuitChoice(tables[at], moves[at]);
  });
  const madeMixedRun = played.made.some(({ suited }) => !suited);
  const deals = played.deals > 0;
  // A point is kept only by doing the thing. A fault too cheap for a note counts neither way.
  return {
    B1: keptUnless('mixed-run-trap', madeMixedRun),
    B2: keptUnless('missed-suit-join', best.suitJoins > 0 && played.suitJoins > 0),
    B3: keptUnless('missed-turn', best.turns.length > 0 && played.turns.length > 0),
    B4: deals ? hadGap(nodes[nodes.length - 1].parent) : undefined,
    B5: keptUnless('missed-set', played.sets.length > 0),
    S2: chosenJoins.length > 0 ? chosenJoins.every(({ suited }) => suited) : undefined,
    S3: keptUnless('early-deal', deals),
    S4: keptUnless('wasted-empty-column', played.gapsBefore.length > 0 && !deals),
  };
}

export const adviceScores = (stretches: readonly AdviceKept[]): Pick<AdviceScore, 'point' | 'chances' | 'kept'>[] =>
  ADVICE_POINTS.map((point) => ({
    point,
    chances: stretches.filter((adviceKept) => adviceKept[point] !== undefined).length,
    kept: stretches.filter((adviceKept) => adviceKept[point]).length,
  }));
