// Chooses the line to learn: the simplest that wins back most of a loss, and that a count can explain.
import type { Adviser } from '../../engine/adviser';
import type { Plan } from '../../engine/plan/plan';
import type { CountName } from '../../rules/counts';
import { makesJoin } from '../../rules/effect';
import { type Line, lineOf, stepsIn } from '../../rules/line';
import { isStranded, tableKey } from '../../rules/position';
import type { Join } from '../../rules/run';
import { knownTableOf } from '../../rules/view';
import { compareLines, type Comparison, type OwnLine } from './compare';
import { partWayLines, type RatedLine } from './part-way';
import type { ShortLine } from './reason';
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
const DIFFICULTIES = { step: 1.5, playsBlamedMove: 4, makesTrapJoin: 20, noAdvantages: 10 };
const DIFFICULTY_OF_THE_COUNT = { agrees: 0, level: 4, differs: 12 };

/** A loss to be explained. */
export interface LossToExplain extends OwnLine {
  /** The engine's plan from where the played line starts. */
  readonly plan: Plan;
  /** The win chance before the loss; null on a small board. */
  readonly chance: number | null;
  readonly loss: number;
  /** The identity of the move that is blamed. */
  readonly blamed: string;
  /** Joins that a trap note calls useless. */
  readonly trapJoins: readonly Join[];
}

interface Candidate extends Comparison {
  readonly line: Line;
  readonly chance: number | null;
}

function candidateOf(lost: LossToExplain, { moves, chance }: RatedLine): Candidate {
  const line = lineOf(lost.played.start, moves);
  return { line, chance, ...compareLines(lost, line) };
}

const makesTrapJoin = ({ trapJoins }: LossToExplain, line: Line): boolean =>
  trapJoins.some((join) => makesJoin(line, join));

function difficultyOf(lost: LossToExplain, { line, advantages, count }: Candidate): number {
  let difficulty = line.moves.length + DIFFICULTIES.step * stepsIn(line).length + DIFFICULTY_OF_THE_COUNT[count];
  if (identitiesAlong(line.start, line.moves).includes(lost.blamed)) difficulty += DIFFICULTIES.playsBlamedMove;
  if (advantages.length === 0) difficulty += DIFFICULTIES.noAdvantages;
  if (makesTrapJoin(lost, line)) difficulty += DIFFICULTIES.makesTrapJoin;
  return difficulty;
}

/** The win chance of a line that wins back this share of the loss. */
const chanceAt = ({ chance, loss }: LossToExplain, share: number): number => (chance ?? 0) - loss * (1 - share);

/** The player's own line is no alternative, whatever a quick look makes of it. */
function alternativesIn(lost: LossToExplain, plans: readonly RatedLine[]): Candidate[] {
  const isOwn = ({ end, deals }: Line): boolean =>
    tableKey(end) === tableKey(lost.played.end) && deals === lost.played.deals;
  return plans.map((plan) => candidateOf(lost, plan)).filter(({ line }) => !isOwn(line) && !isStranded(line.end));
}

/** Other plans that win back a share of the loss. */
function shorterPlans(adviser: Adviser, lost: LossToExplain, share: number): Candidate[] {
  if (lost.chance === null) return [];
  return alternativesIn(lost, adviser.shortPlans(knownTableOf(lost.played.start), chanceAt(lost, share)));
}

/** The same, among lines that start as a very long one does. */
function partWayPlans(adviser: Adviser, lost: LossToExplain, line: Line, share: number): Candidate[] {
  if (lost.chance === null || !isVeryLong(line)) return [];
  return alternativesIn(lost, partWayLines(adviser, line, chanceAt(lost, share)));
}

export const isVeryLong = ({ moves }: Line): boolean => moves.length > LONG_LINE;

const easiestOf = (lost: LossToExplain, candidates: readonly Candidate[]): Candidate =>
  candidates.reduce((a, b) => (difficultyOf(lost, b) < difficultyOf(lost, a) ? b : a));

export function lineToLearn(adviser: Adviser, lost: LossToExplain): Candidate {
  const easiest = easiestOf(lost, [candidateOf(lost, lost.plan), ...shorterPlans(adviser, lost, MOST_OF_THE_LOSS)]);
  return easiestOf(lost, [easiest, ...partWayPlans(adviser, lost, easiest.line, MOST_OF_THE_LOSS)]);
}

/** A line that is easier to find than the one to learn, and beats the player's, though it wins back less of the loss. */
export function shortLine(adviser: Adviser, lost: LossToExplain, toLearn: Line): ShortLine | undefined {
  if (toLearn.moves.length <= EASY_LINE) return undefined;
  const gainsWithin =
    (mostMoves: number) =>
    ({ count, line }: Candidate): boolean =>
      line.moves.length <= mostMoves && count === 'agrees' && !makesTrapJoin(lost, line);
  const plans = shorterPlans(adviser, lost, PART_OF_THE_LOSS);
  let found = plans
    .filter(gainsWithin(SHORT_LINE))
    .filter(({ advantages }) => PLAIN_GAINS.includes(advantages[0].name));
  if (found.length === 0 && isVeryLong(toLearn))
    found = [...plans, ...partWayPlans(adviser, lost, toLearn, PART_OF_THE_LOSS)].filter(
      gainsWithin(SHORT_BESIDE_A_LONG_LINE),
    );
  if (found.length === 0) return undefined;
  const { line, chance, advantages } = easiestOf(lost, found);
  return { line, chance, gain: advantages[0] };
}
