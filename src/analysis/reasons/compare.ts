// Compares the ends of two lines by the point count.
import { sum } from '../../base/numbers';
import { COUNT_NAMES, type CountName, countsOf } from '../../rules/counts';
import type { Line } from '../../rules/line';
import { POINTS, POINTS_BEFORE_A_DEAL, pointsFor, type PointTable } from '../../rules/points';
import { type Evidence, evidenceOf } from './evidence';
import { type Obstruction, obstructionOf } from './obstruction';

const MOST_ADVANTAGES = 3;
/** The count is rounded, so it cannot tell apart two tables within this many points of each other. */
const ABOUT_LEVEL = 2;
/** A count that weighs less than this share of the weightiest is no part of the reason. */
const LEAST_SHARE = 0.2;
/** A set is the point of the game, so it outweighs whatever else differs. */
const POINTS_FOR_A_SET = 40;

/** One count on which two lines end differently. */
export interface Difference {
  readonly name: CountName;
  readonly played: number;
  readonly better: number;
  /** By the point count. Positive when it favours the better line. */
  readonly points: number;
  /** What each end table has that the other has not. */
  readonly only: { readonly played: Evidence; readonly better: Evidence };
}

/** What the player did, from the table at which the better line starts. */
export interface OwnLine {
  readonly played: Line;
  /** The played line, with the engine's best play after it if it stops before a new card. */
  readonly finished: Line;
  /** The place in it of the move that is blamed. */
  readonly at: number;
}

export interface Comparison {
  /** What the point count makes of the loss: it favours the better line, is about level, or does not explain it. */
  readonly count: 'agrees' | 'level' | 'differs';
  /** The counts that favour the better line, weightiest first. */
  readonly advantages: readonly Difference[];
  /** The counts that favour the player's line, weightiest first. */
  readonly against: readonly Difference[];
  readonly obstruction?: Obstruction;
}

/** One rank more in thirteen raises the chance that the next card plays by about this much. */
const PERCENT_A_RANK = 8;

function tableFor(played: Line, better: Line): PointTable {
  const { lift } = played.end.rules;
  const { turns = 0, gaps } = POINTS[lift];
  // A line stops at its set, with its turn still to come. Its joins leave with the set, and are not counted twice.
  if (better.sets.length > played.sets.length) return { gaps, sets: POINTS_FOR_A_SET };
  const table = played.deals + better.deals > 0 ? { turns, gaps, ...POINTS_BEFORE_A_DEAL[lift] } : POINTS[lift];
  return {
    ...table,
    // A card that was seen before an undo is face up at once, where a new one is still about to turn.
    'hidden-cards': -turns,
    ...(played.sets.length > better.sets.length && { 'longest-suit': 0 }),
  };
}

function pointsBetween(played: Line, better: Line): Omit<Difference, 'only'>[] {
  const table = tableFor(played, better);
  const [ours, theirs] = [countsOf(played.end), countsOf(better.end)];
  // With as many ranks showing, it still matters how many of the cards that they take are unseen.
  if (
    ours['ranks-showing'] === theirs['ranks-showing'] &&
    Math.abs(ours['next-card'] - theirs['next-card']) >= PERCENT_A_RANK / 2
  )
    table['next-card'] = (table['ranks-showing'] ?? 0) / PERCENT_A_RANK;
  const pointsOn = (name: CountName): number =>
    pointsFor(table, name, theirs[name]) - pointsFor(table, name, ours[name]);
  return COUNT_NAMES.map((name) => ({ name, played: ours[name], better: theirs[name], points: pointsOn(name) }));
}

function weightiest(differences: readonly Difference[]): Difference[] {
  const sorted = differences.toSorted((a, b) => Math.abs(b.points) - Math.abs(a.points));
  return sorted.filter(({ points }) => points / sorted[0].points >= LEAST_SHARE).slice(0, MOST_ADVANTAGES);
}

/** Where the player's line is unfinished, only what the best play after it cannot make up is held against it. */
function compareCounts({ played, finished }: OwnLine, better: Line): Comparison {
  const now = pointsBetween(played, better);
  const lasting = finished === played ? now : pointsBetween(finished, better);
  const differences = now.flatMap((difference, index): Difference[] => {
    const { name, points } = difference;
    if (points * lasting[index].points <= 0) return [];
    const only = { played: evidenceOf(name, played.end, better.end), better: evidenceOf(name, better.end, played.end) };
    return [{ ...difference, only }];
  });
  const advantages = weightiest(differences.filter(({ points }) => points > 0));
  const against = weightiest(differences.filter(({ points }) => points < 0));
  if (advantages.length === 0) return { count: 'differs', advantages, against };
  // After a turn the player can still tidy and deal, so what a line tidied before its deal is no answer to one.
  const passesUpTurn = played.deals > 0 && better.deals === 0 && advantages.some(({ name }) => name === 'turns');
  if (passesUpTurn) return { count: 'agrees', advantages, against: [] };
  const lead = sum(lasting.map(({ points }) => points));
  if (lead > 0) return { count: 'agrees', advantages, against };
  return { count: lead >= -ABOUT_LEVEL ? 'level' : 'differs', advantages, against };
}

/** The counts that a move can spoil by covering a card. */
const OPENNESS: readonly CountName[] = ['ranks-showing', 'next-card', 'sure-turns'];

export function compareLines(own: OwnLine, better: Line): Comparison {
  const comparison = { ...compareCounts(own, better), obstruction: obstructionOf(own.played, own.at, better) };
  // What a move that will keep has gained can still be had after the better line, so it is no answer to what it spoilt.
  const spoilt = comparison.advantages.filter(({ name }) => OPENNESS.includes(name));
  if (comparison.obstruction?.kind !== 'will-keep' || comparison.count === 'agrees' || spoilt.length === 0)
    return comparison;
  return { ...comparison, count: 'agrees', advantages: spoilt };
}

/** The loss lies in making a move that would have kept, and in nothing that the better line gains. */
export function isPremature({ obstruction, count, advantages }: Comparison): boolean {
  if (obstruction?.kind !== 'will-keep') return false;
  if (count === 'differs') return true;
  const [{ name, only }] = advantages;
  const coversWhatIsMissed = name === 'sure-turns' || only.better.cards.some(({ id }) => id === obstruction.home.id);
  return OPENNESS.includes(name) && coversWhatIsMissed;
}
