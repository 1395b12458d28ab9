import { Decision } from '../analysis/decision';
import { Analyser } from '../analysis/line-analysis';
import { distinctPlans } from '../analysis/distinct-plans';
import type { Analysis } from '../analysis/types';
import { adviserFor } from '../engine/adviser';
import type { Level } from '../engine/plan/levels';
import { endOf, type Game, type GameNode } from '../game/tree';
import { DEFAULT_SIGHT, type Sight } from '../method/method';
import { methodLineAfter } from '../method/plan';
import { sightLineOf } from '../method/steps';
import { UNKNOWN } from '../rules/card';
import { effectOf } from '../rules/effect';
import { legalMoves, type Status, statusOf } from '../rules/legal';
import { type Move, moveText } from '../rules/move';
import { mapCovered, type Position } from '../rules/position';
import { namedCards, Tally, toSetup } from '../rules/setup';
import { wordedAnalysis } from '../wording/analysis';
import { whyNoPlan } from '../wording/no-plan';
import { effectLabel } from '../wording/speech';
import { type Step, stepOf, written, writtenSteps } from '../wording/steps';
import { blind, imagine } from '../rules/view';
import { solve } from '../solver/solver';
import { viewAt } from '../game/stretch';
import type { PlayLevel } from './play-out';

export type { Level };

/** All that a log knows of its last position, a numbered deal's hidden cards too. */
export interface Shown {
  variant: string;
  columns: { down: string[]; up: string[] }[];
  stock: string[];
  collected: string[];
  legal: string[];
  status: Status;
}

export interface PlanReply {
  /** Ends with the first move that shows a new card, or earlier on a collected set. Empty when none was found. */
  plan: string[];
  /** From 0 to 1; null on a small board. */
  winChance: number | null;
  reason: string;
  /** The same moves, in order. */
  steps: Step[];
}

export interface Hint extends PlanReply {
  /** The best few plans that really differ, best first. */
  candidates: PlanReply[];
}

export interface Solved {
  result: 'solved' | 'unsolvable' | 'unknown';
  moves: string[];
  steps: Step[];
}

export const SOLVER_SECONDS = 10;
const MOST_CANDIDATES = 4;

export function showGame(game: Game): Shown {
  const { position } = endOf(game.root);
  const { columns, stock, collected } = toSetup(position);
  return {
    variant: position.rules.variant,
    columns: columns.map(({ down, up }) => ({ down: [...down], up: [...up] })),
    stock: [...stock],
    collected: [...collected],
    legal: legalMoves(position).map(moveText),
    status: statusOf(position),
  };
}

export const planReplyOf = (
  start: Position,
  moves: readonly Move[],
  winChance: number | null,
  steps: Step[],
): PlanReply => ({
  plan: moves.map(moveText),
  winChance,
  reason: moves.length > 0 ? effectLabel(effectOf(start, moves)) : whyNoPlan(start),
  steps,
});

/** The moves are the method's alone. The engine only says what win chance they leave. */
function methodHintAt(node: GameNode, sight?: Sight): Hint {
  const position = blind(node.position);
  const view = viewAt(node);
  const decision = new Decision(adviserFor('quick'), imagine(view.start));
  // The steps must name the game's own pieces, and not those of the imagined start.
  const { moves, steps } = sightLineOf(position, methodLineAfter(decision.start, view.moves, sight).steps);
  const { chance } = decision.worthOf([...view.moves, ...moves]);
  const plan = planReplyOf(position, moves, chance, steps.map(stepOf).map(written));
  return { ...plan, candidates: moves.length > 0 ? [plan] : [] };
}

export function hintAt(node: GameNode, level: PlayLevel, sight?: Sight): Hint {
  if (level === 'method') return methodHintAt(node, sight);
  const position = blind(node.position);
  const plans = adviserFor(level)
    .candidates(viewAt(node))
    .map(({ moves, chance }) => ({ moves, chance, effect: effectOf(position, moves) }));
  const replyOf = ({ moves, chance }: (typeof plans)[number]): PlanReply =>
    planReplyOf(position, moves, chance, writtenSteps(position, moves));
  const candidates = distinctPlans(plans.filter(({ moves }) => moves.length > 0))
    .sort((a, b) => (b.chance ?? 0) - (a.chance ?? 0))
    .slice(0, MOST_CANDIDATES);
  return { ...replyOf(plans[0]), candidates: candidates.map(replyOf) };
}

/** Where the packs have only copies of one card left, each `??` is that card. */
function withDeduced(position: Position): Position {
  const [card, ...others] = new Set(new Tally(position.rules, namedCards(toSetup(position))).rest());
  if (!card || others.length > 0) return position;
  return mapCovered(position, (piece) => (piece.card === UNKNOWN ? { ...piece, card } : piece));
}

export function solvePosition(known: Position, seconds: number): Solved {
  const position = withDeduced(known);
  const { result, moves } = solve(position, seconds);
  return { result, moves: moves.map(moveText), steps: writtenSteps(position, moves) };
}

/** An analyser whose facts come out in words. */
class WordedAnalyser extends Analyser {
  /** All that is judged so far. */
  result(): Analysis {
    return wordedAnalysis(this.facts());
  }

  finish(): Analysis {
    return this.judgeAll().result();
  }
}

export const analyserOf = (game: Game, level: Level, sight = DEFAULT_SIGHT): WordedAnalyser =>
  new WordedAnalyser(adviserFor(level), game.root, sight);
export const analyseGame = (game: Game, level: Level, sight?: Sight): Analysis =>
  analyserOf(game, level, sight).finish();
