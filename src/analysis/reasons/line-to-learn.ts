// Chooses the line to learn: the simplest that wins back most of a loss, and that a count can explain.
import type { Adviser } from '../../engine/adviser';
import type { Plan } from '../../engine/plan/plan';
import type { CountName } from '../../rules/counts';
import type { Move } from '../../rules/move';
import { isStranded, type Position, tableKey } from '../../rules/position';
import type { Join } from '../../rules/run';
import { cutIntoSteps } from '../../rules/steps/cut';
import { sameFaces } from '../../rules/steps/gain';
import type { AimedMoves } from '../../rules/steps/step';
import { sightOf } from '../../rules/view';
import { clashOf } from './clash';
import { allowingFor, compareLines, type CountComparison } from './compare';
import { partWayLines, type RatedLine } from './part-way';
import { type LineFacts, lineFacts } from './reason';
import { identitiesAlong } from './shared-moves';

/** The share of the loss that the line must win back. */
const MOST_OF_THE_LOSS = 0.55;

/** A line to learn with more single moves than this is very long. */
const LONG_LINE = 14;
/** A short line has at most so many moves, and wins back at least this share of the loss. */
const SHORT_LINE = 5;
const PART_OF_THE_LOSS = 0.1;
/** Beside a very long line, where none is that short, it may have so many, and any gain. */
const SHORT_BESIDE_A_LONG_LINE = 12;
/** A line to learn with more moves than this gets a short one beside it, where there is one. */
const EASY_LINE = 7;
/** A short line is worth showing only for a gain that needs no counting to see. */
const PLAIN_GAINS: readonly CountName[] = ['turns', 'gaps', 'suit-joins'];

/** What each of these adds to how hard a line is to learn, in single moves. */
const BURDENS = { step: 1.5, playsBlamedMove: 4, makesTrapJoin: 20, noGrounds: 10 };
const BURDEN_OF_THE_COUNT = { agrees: 0, level: 4, differs: 12 };

/** A loss to be explained. */
export interface Lapse {
  readonly start: Position;
  /** The engine's plan from `start`. */
  readonly plan: Plan;
  readonly played: LineFacts;
  /** The played line, with the engine's best play after it if it stops before a new card. */
  readonly finished: LineFacts;
  /** The win chance before the loss; null on a small board. */
  readonly chance: number | null;
  readonly loss: number;
  /** The identity of the move that is blamed. */
  readonly blamed: string;
  /** Its place in the played line. */
  readonly at: number;
  /** Joins that a trap note calls useless. */
  readonly trapJoins: readonly Join[];
}

export interface Candidate extends CountComparison {
  readonly plan: RatedLine;
  readonly line: LineFacts;
  readonly steps: readonly AimedMoves[];
  /** The identity of each of its moves. */
  readonly plays: readonly string[];
}

export const makesJoin = (line: LineFacts, join: Join): boolean => line.made.some((made) => sameFaces(made, join));

function candidateOf({ start, played, finished, at }: Lapse, plan: RatedLine): Candidate {
  const line = lineFacts(start, plan.moves);
  const [steps, plays] = [cutIntoSteps(start, plan.moves), identitiesAlong(start, plan.moves)];
  return {
    plan,
    line,
    steps,
    plays,
    ...allowingFor(clashOf(start, played, at, line), compareLines(played, line, finished)),
  };
}

function burdenOf({ blamed, trapJoins }: Lapse, { line, steps, plays, grounds, count }: Candidate): number {
  let burden = line.moves.length + BURDENS.step * steps.length + BURDEN_OF_THE_COUNT[count];
  if (plays.includes(blamed)) burden += BURDENS.playsBlamedMove;
  if (grounds.length === 0) burden += BURDENS.noGrounds;
  if (trapJoins.some((join) => makesJoin(line, join))) burden += BURDENS.makesTrapJoin;
  return burden;
}

/** The win chance of a line that wins back this share of the loss. */
const chanceAt = ({ chance, loss }: Lapse, share: number): number => (chance ?? 0) - loss * (1 - share);

/** The player's own line is no alternative, whatever a quick look makes of it. */
function isAlternative({ start, played }: Lapse, { moves }: RatedLine): boolean {
  const { end, deals } = lineFacts(start, moves);
  const isOwn = tableKey(end) === tableKey(played.end) && deals === played.deals;
  return !isOwn && !isStranded(end);
}

/** Other plans that win back a share of the loss. */
function shorterPlans(adviser: Adviser, lapse: Lapse, share: number): RatedLine[] {
  if (lapse.chance === null) return [];
  return adviser.shortPlans(sightOf(lapse.start), chanceAt(lapse, share)).filter((plan) => isAlternative(lapse, plan));
}

/** The same, among lines that start as a very long one does. */
function partWayPlans(adviser: Adviser, lapse: Lapse, line: readonly Move[], share: number): RatedLine[] {
  if (lapse.chance === null || !isVeryLong(line)) return [];
  return partWayLines(adviser, lapse.start, line, chanceAt(lapse, share)).filter((plan) => isAlternative(lapse, plan));
}

export const isVeryLong = (moves: readonly Move[]): boolean => moves.length > LONG_LINE;

const easiestOf = (lapse: Lapse, candidates: readonly Candidate[]): Candidate =>
  candidates.reduce((a, b) => (burdenOf(lapse, b) < burdenOf(lapse, a) ? b : a));

export function lineToLearn(adviser: Adviser, lapse: Lapse): Candidate {
  const candidatesOf = (plans: readonly RatedLine[]): Candidate[] => plans.map((plan) => candidateOf(lapse, plan));
  const easiest = easiestOf(lapse, candidatesOf([lapse.plan, ...shorterPlans(adviser, lapse, MOST_OF_THE_LOSS)]));
  const cutShort = partWayPlans(adviser, lapse, easiest.line.moves, MOST_OF_THE_LOSS);
  return easiestOf(lapse, [easiest, ...candidatesOf(cutShort)]);
}

/** The plans of at most so many moves that the count prefers to the player's. */
function countedGains(lapse: Lapse, plans: readonly RatedLine[], mostMoves: number): Candidate[] {
  return plans
    .filter(({ moves }) => moves.length <= mostMoves)
    .map((plan) => candidateOf(lapse, plan))
    .filter(({ count, line }) => count === 'agrees' && !lapse.trapJoins.some((join) => makesJoin(line, join)));
}

/** A line that is easier to find than the one to learn, and beats the player's, though it wins back less of the loss. */
export function shortLine(adviser: Adviser, lapse: Lapse, toLearn: readonly Move[]): Candidate | undefined {
  if (toLearn.length <= EASY_LINE) return undefined;
  const plans = shorterPlans(adviser, lapse, PART_OF_THE_LOSS);
  const simple = countedGains(lapse, plans, SHORT_LINE).filter(({ grounds }) => PLAIN_GAINS.includes(grounds[0].name));
  if (simple.length > 0) return easiestOf(lapse, simple);
  if (!isVeryLong(toLearn)) return undefined;
  const cutShort = partWayPlans(adviser, lapse, toLearn, PART_OF_THE_LOSS);
  const learnable = countedGains(lapse, [...plans, ...cutShort], SHORT_BESIDE_A_LONG_LINE);
  return learnable.length > 0 ? easiestOf(lapse, learnable) : undefined;
}
