// What "within sight" means: the kinds of step, and how a line is cut into them.
import type { MovesFrom } from '../rules/line';
import type { Move } from '../rules/move';
import { type MoveResult, movesIn, playEach, previewAll } from '../rules/play';
import { emptyColumns, type Position } from '../rules/position';
import { runMoveCount, runMoveCountsIn } from '../rules/run-move-count';
import { type PlayedRunMove, runMovesOf } from '../rules/run-moves';
import { cutIntoSteps } from '../rules/steps/cut';
import { gainOf, uncoveredFor } from '../rules/steps/gain';
import type { Aim, AimedMoves } from '../rules/steps/step';
import { changesBetween, countOf, type TermCount } from './count';
import { DEFAULT_SIGHT, methodFor, type RuleId, type Sight } from './method';

/** A safe step raises the count. Before a deal, a step may also fill a gap, or tidy, which raises the deal's count. */
export type StepKind = 'safe' | 'fill' | 'tidy' | 'turn' | 'collect' | 'deal';

/** The rule that finds each kind of step. */
export const RULE_FOR: Record<StepKind, RuleId> = {
  safe: 'safe-step',
  fill: 'best-fill',
  tidy: 'tidy',
  turn: 'best-turn',
  collect: 'safe-step',
  deal: 'deal-last',
};

export const isLast = (kind: StepKind): boolean => kind === 'turn' || kind === 'collect' || kind === 'deal';
export const preparesDeal = (kind: StepKind): boolean => kind === 'fill' || kind === 'tidy';

export interface BareStep {
  readonly kind: StepKind;
  readonly moves: readonly Move[];
}

export interface SightStep extends BareStep, AimedMoves {
  /** The sight that it needs. `runMoves` may list more, where a new card cuts a carry short. */
  readonly runMoveCount: number;
  readonly before: Position;
  /** The table that it leaves, before any new card shows. */
  readonly after: Position;
  /** What it changes, weightiest first: in the deal's count if it fills, tidies or deals, and otherwise in the count. */
  readonly changes: readonly TermCount[];
}

export interface SightLine extends MovesFrom {
  readonly steps: readonly SightStep[];
}

/** Undefined unless this move, with this result, turns, collects or deals. */
export function lastKindOf(move: Move, { fresh, shown, sets }: MoveResult): StepKind | undefined {
  if (move.kind === 'deal') return 'deal';
  if (sets.length > 0) return 'collect';
  return fresh || shown.length > 0 ? 'turn' : undefined;
}

/** What a step gains that shows no card, in a line that deals or in one that does not. Undefined if it only prepares. */
export function gainKindOf(
  before: Position,
  after: Position,
  deals: boolean,
  { count, dealCount } = methodFor(before.rules),
): StepKind | undefined {
  if (countOf(after, count) > countOf(before, count)) return 'safe';
  if (!deals) return undefined;
  if (emptyColumns(after).length < emptyColumns(before).length) return 'fill';
  return countOf(after, dealCount) > countOf(before, dealCount) ? 'tidy' : undefined;
}

/** A part of a step may win back a gap or a join that an earlier part gave up, which is no aim of the whole. */
function uncovering(start: Position, moves: readonly Move[]): Aim | undefined {
  const aim = cutIntoSteps(start, moves).at(-1)?.aim;
  return aim?.kind === 'uncover' ? aim : undefined;
}

function preparing(later: readonly PlayedRunMove[]): Aim {
  const gain = later.length > 0 ? gainOf(later) : undefined;
  return gain ? { kind: 'prepare', gain } : { kind: 'move' };
}

export function sightLineOf(start: Position, bare: readonly BareStep[]): SightLine {
  const { count, dealCount } = methodFor(start.rules);
  let after = start;
  const played = bare.map(({ kind, moves }) => {
    const before = after;
    after = previewAll(before, moves).position;
    return { kind, moves, before, after, runMoves: runMovesOf(before, moves) };
  });
  const steps = played.map(({ kind, moves, before, after, runMoves }, at): SightStep => {
    const later = played.slice(at + 1).flatMap((step) => step.runMoves);
    const aim: Aim = preparesDeal(kind)
      ? { kind: 'prepare', gain: { kind: 'deal' } }
      : (gainOf(runMoves) ?? uncoveredFor(runMoves, later) ?? uncovering(before, moves) ?? preparing(later));
    const changes = changesBetween(before, after, preparesDeal(kind) || kind === 'deal' ? dealCount : count);
    return { kind, moves, aim, runMoves, runMoveCount: runMoveCount({ start: before, moves }), before, after, changes };
  });
  return { start, moves: movesIn(bare), steps };
}

/**
 * The line in the fewest steps that are all within sight, or undefined if it cannot be cut so. Its moves must be legal,
 * and go no further than a new card.
 */
export function stepsWithinSight({ start, moves }: MovesFrom, sight: Sight = DEFAULT_SIGHT): BareStep[] | undefined {
  const played = playEach(start, moves);
  const deals = moves.some(({ kind }) => kind === 'deal');
  const countsFrom = runMoveCountsIn(played);
  // The steps that lead to each place in the line. A map is gone through in the order in which it was filled.
  const ways = new Map<number, BareStep[]>(moves.length > 0 ? [[0, []]] : []);
  for (const [from, way] of ways) {
    const { before } = played[from];
    for (const to of [...countsFrom(from, sight).keys()].sort((a, b) => b - a)) {
      if (ways.has(to)) continue;
      const end = played[to - 1];
      const last = lastKindOf(end.move, end);
      const kind = last ?? (to < moves.length ? gainKindOf(before, end.position, deals) : undefined);
      if (!kind) continue;
      const steps = [...way, { kind, moves: moves.slice(from, to) }];
      if (to === moves.length) return steps;
      ways.set(to, steps);
    }
  }
  return undefined;
}

/** The same steps, with as much of the last as makes a gain of its own cut off before the card, the set or the deal. */
export function withLastApart(start: Position, steps: readonly BareStep[], sight: Sight): readonly BareStep[] {
  const [earlier, last] = [steps.slice(0, -1), steps[steps.length - 1]];
  const played = playEach(previewAll(start, movesIn(earlier)).position, last.moves);
  const countsFrom = runMoveCountsIn(played);
  for (const to of [...countsFrom(0, sight).keys()].sort((a, b) => b - a)) {
    const isCut = to > 0 && to < played.length && countsFrom(to, sight).has(played.length);
    const kind = isCut && gainKindOf(played[0].before, played[to].before, last.kind === 'deal');
    if (kind) return [...earlier, { kind, moves: last.moves.slice(0, to) }, { ...last, moves: last.moves.slice(to) }];
  }
  return steps;
}

export function withinSight(line: MovesFrom, sight?: Sight): SightLine | undefined {
  const steps = stepsWithinSight(line, sight);
  return steps && sightLineOf(line.start, steps);
}
