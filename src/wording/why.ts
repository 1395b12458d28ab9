// A reason in words: what the player's line did, what the better one has instead, and why that matters.
import type { Placed } from '../analysis/facts';
import type { Evidence } from '../analysis/reasons/evidence';
import type { Difference, Reason } from '../analysis/reasons/reason';
import type { CountCompared, Lit, Why } from '../analysis/types';
import { counted, listed } from '../base/english';
import { columnsLabel } from '../rules/column-label';
import { moveText } from '../rules/move';
import { tableCount } from '../rules/position';
import { COUNT_WORDS } from './counts';
import { GROUND_WORDS } from './grounds';
import { IDEA_WORDS, TECHNIQUE_WORDS } from './ideas';
import { effectLabel } from './speech';
import { writtenSteps } from './steps';

/** A second count is named only if it weighs at least this share of the main one. */
const WORTH_NAMING = 0.4;

const leadOf = (difference: Difference): string => GROUND_WORDS[difference.name].lead(difference);
const weighsBeside = (main: Difference, other: Difference): boolean =>
  Math.abs(other.points) >= WORTH_NAMING * main.points;

/** What the better line does as well as the player's, so that the reader knows that nothing is given up for it. */
function alsoDoes({ played, better }: Reason, main: Difference): string | undefined {
  if (played.deals > 0 && better.deals > 0) return 'deals too, but';
  const isAboutTheTurn = ['turns', 'hidden-cards', 'cards-under', 'sets'].includes(main.name);
  if (isAboutTheTurn || played.turns.length === 0 || better.turns.length === 0) return undefined;
  if (played.turns.join() === better.turns.join()) return 'turns the same card, but';
  return `turns ${columnsLabel(better.turns)} instead, and`;
}

function contrast(reason: Reason, main: Difference): string {
  const does = GROUND_WORDS[main.name].does(main, reason);
  return `${['The better line', alsoDoes(reason, main), does].filter(Boolean).join(' ')}.`;
}

/** The other counts that bear on it: what else the better line has, or what of the player's it outweighs. */
function balance({ grounds, against }: Reason, main: Difference): string | undefined {
  const besides = grounds.slice(1).filter((other) => weighsBeside(main, other));
  const outweighed = against.filter((other) => weighsBeside(main, other)).slice(0, 2);
  const also = besides.length > 0 ? `It also has ${listed(besides.map(leadOf))}.` : undefined;
  if (outweighed.length === 0) return also;
  const yours = `Yours has ${listed(outweighed.map(leadOf))}, which counts for less.`;
  return also ? `${also} ${yours}` : yours;
}

function unexplained({ better, against }: Reason): string {
  if (better.moves.length === 0) return 'The engine rates the table lower after this move, but found no line to show.';
  const level = against.length > 0 ? 'by the point count your table is no worse' : 'the two tables count alike';
  return `No simple count explains this one: ${level}. The engine still prefers a line that ${effectLabel(better)}.`;
}

function stranding({ played: { end } }: Reason): string {
  const left = `${counted(tableCount(end), 'card')} for ${end.columns.length} columns`;
  return `Taking this set leaves only ${left}, so the stock can never be dealt. Deal first: the set will keep.`;
}

export function reasonText(reason: Reason): string {
  if (reason.idea === 'leave-cards-to-deal-on') return stranding(reason);
  const main = reason.grounds.at(0);
  const sentences: (string | undefined)[] = [];
  if (reason.isLong)
    sentences.push(`This was hard to see: only a long line, of ${reason.better.moves.length} moves, did much better.`);
  if (!main) return [...sentences, unexplained(reason)].join(' ');
  const words = GROUND_WORDS[main.name];
  const harm = reason.isLong ? undefined : words.harm?.(main, reason);
  const timing =
    reason.isTooSoon && !reason.isLong && reason.played.deals === 0 ? 'The right move, but too soon.' : undefined;
  sentences.push(timing ?? harm, contrast(reason, main), words.matters(main, reason), balance(reason, main));
  return sentences.filter(Boolean).join(' ');
}

const compared = ({ name, played, better }: Difference): CountCompared => ({
  name,
  label: COUNT_WORDS[name].label,
  played,
  better,
});

function litOf(evidence: readonly Evidence[]): Lit {
  return {
    cards: [...new Set(evidence.flatMap(({ cards }) => cards.map(({ id }) => id)))],
    columns: [...new Set(evidence.flatMap(({ columns }) => columns))],
  };
}

export function whyOf({ from, facts: reason }: Placed<Reason>): Why {
  const { start, played, better, best, grounds, against, idea, technique } = reason;
  const differences = [...grounds, ...against];
  return {
    text: reasonText(reason),
    from,
    played: played.moves.map(moveText),
    playedSteps: writtenSteps(start, played.moves),
    steps: writtenSteps(start, better.moves),
    winChance: reason.chance,
    counts: grounds.map(compared),
    against: against.map(compared),
    lesson: IDEA_WORDS[idea].lesson,
    idea,
    title: IDEA_WORDS[idea].title,
    ...(best && { best: { steps: writtenSteps(start, best.moves), winChance: best.chance } }),
    long: reason.isLong,
    ...(technique && { technique: TECHNIQUE_WORDS[technique] }),
    lit: {
      played: litOf(differences.map(({ only }) => only.played)),
      better: litOf(differences.map(({ only }) => only.better)),
    },
  };
}
