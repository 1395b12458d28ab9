// Compares the ends of two lines by the point count.
import { sum } from '../../base/numbers';
import { COUNT_NAMES, type CountName, countsOf } from '../../rules/counts';
import { POINTS, POINTS_BEFORE_A_DEAL, pointsFor, type PointTable } from '../../rules/points';
import type { Clash } from './clash';
import { evidenceOf } from './evidence';
import type { Difference, LineFacts, Reason } from './reason';

const MOST_GROUNDS = 3;
/** The count is rounded, so it cannot tell apart two tables within this many points of each other. */
const ABOUT_LEVEL = 2;
/** A count that weighs less than this share of the weightiest is no part of the reason. */
const LEAST_SHARE = 0.2;
/** A set is the point of the game, so it outweighs whatever else differs. */
const POINTS_FOR_A_SET = 40;

export type CountComparison = Pick<Reason, 'count' | 'grounds' | 'against'>;

/** One rank more in thirteen raises the chance that the next card plays by about this much. */
const PERCENT_A_RANK = 8;

function tableFor(played: LineFacts, better: LineFacts): PointTable {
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

function pointsBetween(played: LineFacts, better: LineFacts): Omit<Difference, 'only'>[] {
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
  return sorted.filter(({ points }) => points / sorted[0].points >= LEAST_SHARE).slice(0, MOST_GROUNDS);
}

/**
 * Where the player's line is unfinished,
 * `finished` is that line with the engine's best play after it, and only what that cannot make up is held against it.
 */
export function compareLines(played: LineFacts, better: LineFacts, finished = played): CountComparison {
  const now = pointsBetween(played, better);
  const lasting = finished === played ? now : pointsBetween(finished, better);
  const differences = now.flatMap((difference, index): Difference[] => {
    const { name, points } = difference;
    if (points * lasting[index].points <= 0) return [];
    const only = { played: evidenceOf(name, played.end, better.end), better: evidenceOf(name, better.end, played.end) };
    return [{ ...difference, only }];
  });
  const grounds = weightiest(differences.filter(({ points }) => points > 0));
  const against = weightiest(differences.filter(({ points }) => points < 0));
  if (grounds.length === 0) return { count: 'differs', grounds, against };
  // After a turn the player can still tidy and deal, so what a line tidied before its deal is no answer to one.
  const passesUpTurn = played.deals > 0 && better.deals === 0 && grounds.some(({ name }) => name === 'turns');
  if (passesUpTurn) return { count: 'agrees', grounds, against: [] };
  const lead = sum(lasting.map(({ points }) => points));
  if (lead > 0) return { count: 'agrees', grounds, against };
  return { count: lead >= -ABOUT_LEVEL ? 'level' : 'differs', grounds, against };
}

/** The counts that a move can spoil by covering a card. */
const OPENNESS: readonly CountName[] = ['ranks-showing', 'next-card', 'sure-turns'];

/** What a move that will keep has gained can still be had after the better line, so it is no answer to what it spoilt. */
export function allowingFor(clash: Clash | undefined, comparison: CountComparison): CountComparison {
  const spoilt = comparison.grounds.filter(({ name }) => OPENNESS.includes(name));
  if (clash?.kind !== 'will-keep' || comparison.count === 'agrees' || spoilt.length === 0) return comparison;
  return { ...comparison, count: 'agrees', grounds: spoilt };
}

/** The loss lies in making a move that would have kept, and in nothing that the better line gains. */
export function isPremature({ clash, count, grounds }: Pick<Reason, 'clash' | 'count' | 'grounds'>): boolean {
  if (clash?.kind !== 'will-keep') return false;
  if (count === 'differs') return true;
  const [{ name, only }] = grounds;
  const coversWhatIsMissed = name === 'sure-turns' || only.better.cards.some(({ id }) => id === clash.home.id);
  return OPENNESS.includes(name) && coversWhatIsMissed;
}
