// A mark as players and programs get it: one sentence about the first step, one line and one link.
import type { Lead } from '../analysis/differences';
import type { FromMainLine } from '../analysis/facts';
import type { Reason } from '../analysis/reason';
import type { CountCompared, Lit, Why } from '../analysis/types';
import { capitalised, counted } from '../base/english';
import { columnsLabel } from '../rules/column-label';
import { moveText } from '../rules/move';
import { idsOf, tableCount } from '../rules/position';
import { IDEA_WORDS } from './ideas';
import { countLabel, leadPhrase } from './leads';
import { joinLabel } from './speech';
import { howPhrase, stepOf, written, writtenSteps } from './steps';

const MOST_WORDS = 35;

/** What is wrong with the marked move, as a clause. It names no move of the better line. */
function faultOf({ idea, harm, marked, played, line }: Reason): string {
  const move = capitalised(howPhrase([marked]));
  if (harm?.kind === 'strands') return `That set leaves ${counted(tableCount(played.end), 'card')}, too few to deal on`;
  if (harm?.kind === 'trap') return `${joinLabel(harm.join)} mixes suits for nothing`;
  const [{ kind }] = line.steps;
  if (idea === 'poor-deal') {
    if (line.steps.at(-1)?.kind !== 'deal') return 'It was too soon to deal';
    if (kind === 'deal') return `${move} did harm`;
    return kind === 'fill' ? 'There was a better way to fill the gap' : 'There was more to do before the deal';
  }
  if (idea === 'wrong-turn') return 'There was a better turn';
  if (idea === 'missed-step')
    return kind === 'collect'
      ? 'You had a set'
      : `You had ${line.steps.length > 2 ? 'more safe steps' : 'one more safe step'}`;
  if (harm?.kind === 'covers') return `${move} covers a card that you needed`;
  if (harm?.kind === 'fills-gap') return `${move} spends a gap that you needed`;
  if (harm?.kind === 'too-soon') return `${move} came too soon`;
  return harm?.kind === 'can-wait' ? `${move} could wait` : `${move} spoils a better step`;
}

export function reasonText(reason: Reason): string {
  const { line, stepGain, leads, idea } = reason;
  const [first] = line.steps;
  const whole = { before: line.start, after: line.steps[line.steps.length - 1].after };
  const lead = leads.find((each) => leadPhrase(each, whole));
  const ofLine = lead && leadPhrase(lead, whole);
  const ofStep = stepGain && leadPhrase(stepGain, first);
  const turns = first.kind === 'turn' && `turns ${columnsLabel(first.runMoves.flatMap((runMove) => runMove.turns))}`;

  const gains = (line.steps.length > 1 ? [ofStep] : [lead?.name !== 'turns' && turns, ofLine]).filter(Boolean);
  const later = line.steps.length > 1 && ofLine && lead.name !== stepGain?.name ? `, and the line then ${ofLine}` : '';
  const sentence = (how: string, tail: string): string =>
    `${faultOf(reason)}: ${idea === 'spoiled-step' && line.steps.length > 1 ? 'first ' : ''}${how}${tail}.`;
  const which = gains.length > 0 ? `, which ${gains.join(' and ')}` : '';
  const [how, opening] = [howPhrase(first.runMoves), `start with ${howPhrase(first.runMoves.slice(0, 1))}`];
  const longestFirst = [
    sentence(how, which + later),
    sentence(how, which),
    sentence(opening, ofLine ? `, for a line that ${ofLine}` : ''),
  ];
  return longestFirst.find((text) => text.split(' ').length <= MOST_WORDS) ?? `${IDEA_WORDS[idea].title}: ${opening}.`;
}

/** What is wrong with a try, but not the moves that mend it. */
export const nudgeText = (reason: Reason): string => `${faultOf(reason)}.`;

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
