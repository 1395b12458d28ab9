// Compares the ends of two lines by the point count.
import { sum } from '../../base/numbers';
import { COUNT_NAMES, type CountName, countsOf } from '../../rules/counts';
import { POINTS, POINTS_BEFORE_A_DEAL, pointsFor, type PointTable } from '../../rules/points';
import { evidenceOf } from './evidence';
import type { Difference, LineFacts, Reason } from './reason';

const MOST_GROUNDS = 3;
/** A count that weighs less than this share of the weightiest is no part of the reason. */
const LEAST_SHARE = 0.2;
/** A set is the point of the game, so it outweighs whatever else differs. */
const POINTS_FOR_A_SET = 40;

export type Comparison = Pick<Reason, 'grounds' | 'against'>;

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
 * The counts explain a loss only if they add up in favour of the better line. Where the player's line is unfinished,
 * `finished` is that line with the engine's best play after it, and only what that cannot make up is held against it.
 */
export function compareLines(played: LineFacts, better: LineFacts, finished = played): Comparison {
  const now = pointsBetween(played, better);
  const lasting = finished === played ? now : pointsBetween(finished, better);
  const differences = now.flatMap((difference, index): Difference[] => {
    const { name, points } = difference;
    if (points * lasting[index].points <= 0) return [];
    const only = { played: evidenceOf(name, played.end, better.end), better: evidenceOf(name, better.end, played.end) };
    return [{ ...difference, only }];
  });
  const grounds = weightiest(differences.filter(({ points }) => points > 0));
  // After a turn the player can still tidy and deal, so what a line tidied before its deal is no answer to one.
  if (played.deals > 0 && better.deals === 0 && grounds.some(({ name }) => name === 'turns'))
    return { grounds, against: [] };
  const against = weightiest(differences.filter(({ points }) => points < 0));
  return { grounds: sum(lasting.map(({ points }) => points)) > 0 ? grounds : [], against };
}
