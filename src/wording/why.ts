// A mark as players and programs get it: one sentence about the first step, one line and one link.
import type { Lead } from '../analysis/differences';
import type { FromMainLine } from '../analysis/facts';
import type { Reason } from '../analysis/reason';
import type { CountCompared, Lit, Why } from '../analysis/types';
import { capitalised, counted } from '../base/english';
import { columnsLabel } from '../rules/column-label';
import { lineOf } from '../rules/line';
import { moveText } from '../rules/move';
import { idsOf, tableCount } from '../rules/position';
import { IDEA_WORDS } from './ideas';
import { countLabel, leadPhrase, outcomePhrase } from './leads';
import { joinLabel, pieceLabel, piecesLabel } from './speech';
import { howPhrase, stepOf, written, writtenSteps } from './steps';

const MOST_WORDS = 35;

function markedPhrase({ marked }: Reason): string {
  const [one, other] = marked.transfers;
  if (!one) return capitalised(howPhrase([marked]));
  if (other) return `Swapping ${pieceLabel(one.cards[0])} and ${pieceLabel(other.cards[0])}`;
  return `${piecesLabel(one.cards)} ${one.onto ? `onto ${pieceLabel(one.onto)}` : 'into the gap'}`;
}

/** What is wrong, as a clause that names no move of the better line, and the word that leads into that line. */
type Fault = [clause: string, link?: 'first' | 'instead'];

function dealFault(reason: Reason): Fault {
  const { steps } = reason.line;
  const isTheDeal = reason.marked.moves[0].kind === 'deal';
  if (steps.at(-1)?.kind !== 'deal')
    return isTheDeal ? ['It was too soon to deal'] : ['You went on to deal too soon', 'instead'];
  if (steps[0].kind === 'deal') return [`${markedPhrase(reason)} did harm`, 'instead'];
  if (isTheDeal) return ['There was more to do before the deal'];
  return [`There was a better way to ${steps[0].kind === 'fill' ? 'fill the gap' : 'get ready for the deal'}`];
}

function faultOf(reason: Reason): Fault {
  const { idea, harm, played, line } = reason;
  const move = markedPhrase(reason);
  const endsOnSet = line.steps.at(-1)?.kind === 'collect';
  if (harm?.kind === 'strands')
    return [`That set leaves ${counted(tableCount(played.end), 'card')}, too few to deal on`, 'instead'];
  if (harm?.kind === 'trap') return [`${joinLabel(harm.join)} mixes suits for nothing`, 'instead'];
  if (idea === 'poor-deal') return dealFault(reason);
  if (played.sets.length > 0) return [endsOnSet ? 'There was a better way to the set' : 'The set could wait'];
  if (endsOnSet && line.steps.length === 1) return ['You had a set'];
  if (idea === 'wrong-turn') {
    if (lineOf(line.start, line.moves).turns.join() !== played.turns.join()) return ['There was a better turn'];
    const isShorter = line.moves.length < played.moves.length && !harm;
    return isShorter ? [`${move} was not needed`, 'instead'] : ['There was a better way to the same card'];
  }
  if (idea === 'missed-step') return [`You had ${line.steps.length > 2 ? 'more safe steps' : 'one more safe step'}`];
  if (harm?.kind === 'takes') return [`${move} takes the ${pieceLabel(harm.card)} that you needed`, 'instead'];
  if (harm?.kind === 'covers') return [`${move} covers ${pieceLabel(harm.card)} too soon`, 'first'];
  if (harm?.kind === 'fills-gap') return [`${move} spends a gap that you needed`, 'instead'];
  if (harm?.kind === 'too-soon') return [`${move} came too soon`, 'first'];
  return [`There was a better step than ${move.replace('Swapping', 'swapping')}`];
}

/** A short column is sooner a gap, which is often all that tells two turns apart. */
function turnPhrase({ line, played }: Reason, isAllThereIs: boolean): string {
  const columns = line.steps[0].runMoves.flatMap((runMove) => runMove.turns);
  const hiddenIn = (column: number): number => line.start.columns[column].down.length;
  const hidden = hiddenIn(columns[0]);
  const isShorter = columns.length === 1 && played.turns.some((column) => hiddenIn(column) > hidden);
  if (isShorter && hidden === 1) return `turns the last hidden card in ${columnsLabel(columns)}`;
  return `turns ${columnsLabel(columns)}${isShorter && isAllThereIs ? ', where fewer cards are hidden' : ''}`;
}

/** The sentence has just named the step's moves, so its joins need no naming. */
function stepPhrase({
  line: {
    steps: [first],
  },
  stepGain,
}: Reason): string {
  const joins = stepGain?.name === 'suit-joins' ? stepGain.more - stepGain.fewer : 0;
  if (joins > 0) return joins === 1 ? 'makes a suit join' : `makes ${joins} suit joins`;
  return (stepGain && leadPhrase(stepGain, first)) ?? (first.kind === 'fill' ? 'fills the gap' : '');
}

/** What the first step does, and then what comes of it, from the fullest account to the barest. */
function gainsOf(reason: Reason): string[] {
  const { line, stepGain, leads } = reason;
  const [first] = line.steps;
  const whole = { before: line.start, after: line.steps[line.steps.length - 1].after };
  if (line.steps.length === 1) {
    const [lead] = leads.flatMap((each) => (each.name === 'turns' ? [] : (leadPhrase(each, whole) ?? [])));
    if (first.kind !== 'turn') return [lead ?? ''];
    if (leads.at(0)?.name === 'turns') return [`turns a card in ${columnsLabel(leads[0].columns)}`];
    return lead ? [`${turnPhrase(reason, false)} and ${lead}`, lead] : [turnPhrase(reason, true)];
  }
  const ofStep = stepPhrase(reason);
  const isNews = ({ name, more, fewer }: Lead): boolean =>
    name !== stepGain?.name || more - fewer > stepGain.more - stepGain.fewer;
  const weighty = leads.find((each) => outcomePhrase(each, whole));
  if (weighty && !isNews(weighty)) return [ofStep];
  if (weighty) {
    const leadsTo = `leads to ${outcomePhrase(weighty, whole)}`;
    return [ofStep ? `${ofStep}, and ${leadsTo}` : leadsTo, leadsTo];
  }
  const [slight] = leads.filter(isNews).flatMap((each) => leadPhrase(each, whole) ?? []);
  return slight && ofStep ? [`${ofStep}, and in the end ${slight}`, ofStep] : [ofStep];
}

export function reasonText(reason: Reason): string {
  const [fault, link] = faultOf(reason);
  const { runMoves, kind } = reason.line.steps[0];
  const opening = `${fault}: ${link ? `${link}, ` : ''}`;
  if (kind === 'deal' && runMoves.length === 1) return `${opening}deal at once.`;
  const how = howPhrase(runMoves);
  const gains = gainsOf(reason);
  // A list of moves needs a "which" to show that the gain comes from all of them.
  const isOneName = runMoves.length === 1 && runMoves[0].moves.length === 1;
  const start = `${fault}: start with ${howPhrase(runMoves.slice(0, 1)).replace(/^(carry|swap)/, 'a $1 of')}`;
  const longestFirst = [
    ...gains.map((gain) => `${opening}${how}${gain && `${isOneName ? '' : ', which'} ${gain}`}.`),
    ...gains.filter(Boolean).map((gain) => `${start}, for a step that ${gain}.`),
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
