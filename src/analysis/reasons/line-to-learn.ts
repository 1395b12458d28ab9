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
import { type LineFacts, lineFacts } from './reason';
import { identitiesAlong } from './shared-moves';

/** The share of the loss that the line must win back. */
const MOST_OF_THE_LOSS = 0.55;

/** A line to learn with more single moves than this is very long. */
const LONG_LINE = 14;
/** A short line has at most so many moves, and wins back at least this share of the loss. */
const SHORT_LINE = 5;
const PART_OF_THE_LOSS = 0.1;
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
  readonly plan: Plan;
  readonly line: LineFacts;
  readonly steps: readonly AimedMoves[];
  /** The identity of each of its moves. */
  readonly plays: readonly string[];
}

export const makesJoin = (line: LineFacts, join: Join): boolean => line.made.some((made) => sameFaces(made, join));

function candidateOf({ start, played, finished, at }: Lapse, plan: Plan): Candidate {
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

/** Other plans that win back a share of the loss. The player's own line is none of them, whatever a quick look makes of it. */
function shorterPlans(adviser: Adviser, { start, played, chance, loss }: Lapse, share: number): Plan[] {
  if (chance === null) return [];
  const ownEnd = tableKey(played.end);
  const isOwn = ({ end, deals }: LineFacts): boolean => tableKey(end) === ownEnd && deals === played.deals;
  return adviser.shortPlans(sightOf(start), chance - loss * (1 - share)).filter(({ moves }) => {
    const line = lineFacts(start, moves);
    return !isOwn(line) && !isStranded(line.end);
  });
}

export const isVeryLong = (moves: readonly Move[]): boolean => moves.length > LONG_LINE;

const easiestOf = (lapse: Lapse, candidates: readonly Candidate[]): Candidate =>
  candidates.reduce((a, b) => (burdenOf(lapse, b) < burdenOf(lapse, a) ? b : a));

export function lineToLearn(adviser: Adviser, lapse: Lapse): Candidate {
  const plans = [lapse.plan, ...shorterPlans(adviser, lapse, MOST_OF_THE_LOSS)];
  return easiestOf(
    lapse,
    plans.map((plan) => candidateOf(lapse, plan)),
  );
}

/** A line that is easier to find than the one to learn, and beats the player's, though it wins back less of the loss. */
export function shortLine(adviser: Adviser, lapse: Lapse, toLearn: readonly Move[]): Candidate | undefined {
  if (toLearn.length <= EASY_LINE) return undefined;
  const candidates = shorterPlans(adviser, lapse, PART_OF_THE_LOSS)
    .filter(({ moves }) => moves.length <= SHORT_LINE)
    .map((plan) => candidateOf(lapse, plan))
    .filter(({ count, grounds }) => count === 'agrees' && PLAIN_GAINS.includes(grounds[0].name))
    .filter(({ line }) => !lapse.trapJoins.some((join) => makesJoin(line, join)));
  return candidates.length > 0 ? easiestOf(lapse, candidates) : undefined;
}
