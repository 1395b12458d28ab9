// A mark as players and programs get it: one sentence about the first step, one line and one link.
import type { Lead } from '../analysis/differences';
import type { FromMainLine } from '../analysis/facts';
import type { Reason } from '../analysis/reason';
import type { CountCompared, Lit, Why } from '../analysis/types';
import { moveText } from '../rules/move';
import { idsOf } from '../rules/position';
import { wholeRunMovesOf } from '../rules/run-move-count';
import { briefFaultOf, faultOf, sharedRunMoves } from './fault';
import { gainsOf } from './gain';
import { IDEA_WORDS } from './ideas';
import { countLabel } from './leads';
import { howPhrase, stepOf, written, writtenSteps } from './steps';

const MOST_WORDS = 35;

function reasonText(reason: Reason): string {
  const [fault, ownLink] = faultOf(reason);
  const { steps } = reason.line;
  const { before, moves, kind, runMoves: parts } = steps[0];
  const whole = parts.length > reason.sight ? wholeRunMovesOf({ start: before, moves }) : parts;
  // A player is never told to make the moves that they made.
  const shared = whole === parts ? sharedRunMoves(reason) : 0;
  const afterShared = shared > 0 && `after your first ${shared > 1 ? 'moves' : 'move'}`;
  const opening = (clause: string, link?: string | false): string => `${clause}: ${link ? `${link}, ` : ''}`;
  const full = opening(fault, afterShared || ownLink);
  if (kind === 'deal' && parts.length === 1) return `${full}deal at once.`;
  const brief = opening(briefFaultOf(reason), afterShared || (steps.length > 1 && 'first'));

  const runMoves = whole.slice(shared);
  const phrase = howPhrase(runMoves);
  // The gain is on the table that a new card leaves, with such a carry half done.
  const last = phrase.lastIndexOf('carry');
  const how =
    whole.length < parts.length && last >= 0 ? `${phrase.slice(0, last)}begin to ${phrase.slice(last)}` : phrase;
  // A list of moves needs a "which" to show that the gain comes from all of them.
  const which = runMoves.length === 1 && runMoves[0].moves.length === 1 ? '' : ', which';
  const firstOnly = howPhrase(runMoves.slice(0, 1)).replace(/^(carry|swap)/, 'a $1 of');
  const start = `${opening(fault, afterShared)}${afterShared ? 'go on' : 'start'} with ${firstOnly}`;
  const gains = gainsOf(reason);
  const longestFirst = [
    ...gains.flatMap((gain) => [full, brief].map((each) => `${each}${how}${gain && `${which} ${gain}`}.`)),
    ...gains.filter((gain) => gain && !gain.startsWith('starts')).map((gain) => `${start}, for a line that ${gain}.`),
  ];
  return longestFirst.find((text) => text.split(' ').length <= MOST_WORDS) ?? `${start}.`;
}

/** What is wrong with a try, but not the moves that mend it. */
export function nudgeText(reason: Reason): string {
  const [fault, link] = faultOf(reason);
  return `${link === 'better still' ? briefFaultOf(reason) : fault}.`;
}

const compared = (name: Lead['name'], played: number, better: number): CountCompared => ({
  name,
  label: countLabel(name),
  played,
  better,
});

const litOf = (leads: readonly Lead[]): Lit => ({
  cards: [...new Set(leads.flatMap(({ cards }) => idsOf(cards)))],
  columns: [...new Set(leads.flatMap(({ columns }) => columns))],
});

export function whyOf({ facts, from }: FromMainLine<Reason>): Why {
  const { idea, rule, played, line, sight, chance, leads, against } = facts;
  return {
    text: reasonText(facts),
    from,
    played: played.moves.map(moveText),
    playedSteps: writtenSteps(played.start, played.moves),
    steps: line.steps.map(stepOf).map(written),
    sight,
    winChance: chance,
    counts: leads.map(({ name, more, fewer }) => compared(name, fewer, more)),
    against: against.map(({ name, more, fewer }) => compared(name, more, fewer)),
    idea,
    title: IDEA_WORDS[idea].title,
    lesson: 'checklist',
    rule,
    lit: { played: litOf(against.slice(0, 1)), better: litOf(leads.slice(0, 1)) },
  };
}
