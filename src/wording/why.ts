// A mark as players and programs get it: one sentence about the first step, one line and one link.
import type { Lead } from '../analysis/differences';
import type { FromMainLine } from '../analysis/facts';
import type { Reason } from '../analysis/reason';
import type { CountCompared, Lit, Why } from '../analysis/types';
import { TERMS } from '../method/terms';
import { moveText } from '../rules/move';
import { idsOf } from '../rules/position';
import { faultOf } from './fault';
import { IDEA_WORDS } from './ideas';
import { mendsOf } from './mend';
import { stepOf, written, writtenSteps } from './steps';

const MOST_WORDS = 35;
/** It leaves room for any first move. */
const BAREST_FAULT = 'There was a better line';

/** What the line cost, a colon, and how the better one begins. The fullest that is short enough is taken. */
function reasonText(reason: Reason): string {
  const fault = faultOf(reason);
  const sentencesWith = (clause: string): Record<'listings' | 'starts', string[]> => {
    const { listings, starts } = mendsOf(reason, fault, clause);
    const sentence = (mend: string): string => `${clause}: ${mend}.`;
    return { listings: listings.map(sentence), starts: starts.map(sentence) };
  };
  const byClause = fault.clauses.map(sentencesWith);
  // The moves of a line of one step are the whole answer. In a longer line the idea matters more.
  const full =
    reason.line.steps.length === 1
      ? [...byClause.flatMap(({ listings }) => listings), ...byClause.flatMap(({ starts }) => starts)]
      : byClause.flatMap(({ listings, starts }) => [...listings, ...starts]);
  const fullestFirst = [...full, ...sentencesWith(BAREST_FAULT).starts];
  return fullestFirst.find((text) => text.split(' ').length <= MOST_WORDS) ?? fullestFirst[fullestFirst.length - 1];
}

/** What is wrong with a try, but not the moves that mend it. */
export const nudgeText = (reason: Reason): string => `${faultOf(reason).clauses.at(-1)}.`;

function countLabel(name: Lead['name']): string {
  if (name === 'turns') return 'Cards turned';
  return name === 'sets' ? 'Sets collected' : TERMS[name].name;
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
