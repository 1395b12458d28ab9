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
  const [fault, link] = faultOf(reason);
  const { before, moves, kind, runMoves: parts } = reason.line.steps[0];
  const opening = `${fault}: ${link ? `${link}, ` : ''}`;
  if (kind === 'deal' && parts.length === 1) return `${opening}deal at once.`;
  const whole = parts.length > reason.sight ? wholeRunMovesOf({ start: before, moves }) : parts;
  const runMoves = link === 'next' && whole === parts ? parts.slice(sharedRunMoves(reason)) : whole;
  const phrase = howPhrase(runMoves);
  // The gain is on the table that a new card leaves, with such a carry half done.
  const last = phrase.lastIndexOf('carry');
  const how =
    whole.length < parts.length && last >= 0 ? `${phrase.slice(0, last)}begin to ${phrase.slice(last)}` : phrase;
  // A list of moves needs a "which" to show that the gain comes from all of them.
  const which = runMoves.length === 1 && runMoves[0].moves.length === 1 ? '' : ', which';
  const brief =
    link === 'next'
      ? 'You began well: next, '
      : `${briefFaultOf(reason)}: ${reason.line.steps.length > 1 ? 'first, ' : ''}`;
  const start = `${fault}: ${link === 'next' ? 'go on' : 'start'} with ${howPhrase(runMoves.slice(0, 1)).replace(/^(carry|swap)/, 'a $1 of')}`;
  const gains = gainsOf(reason);
  const longestFirst = [
    ...gains.flatMap((gain) => [opening, brief].map((each) => `${each}${how}${gain && `${which} ${gain}`}.`)),
    ...gains.filter(Boolean).map((gain) => `${start}, for a line that ${gain}.`),
  ];
  return longestFirst.find((text) => text.split(' ').length <= MOST_WORDS) ?? `${start}.`;
}

/** What is wrong with a try, but not the moves that mend it. */
export const nudgeText = (reason: Reason): string => `${faultOf(reason)[0]}.`;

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
