// A mark as players and programs get it: one sentence about the first step, one line and one link.
import type { Lead } from '../analysis/differences';
import type { FromMainLine } from '../analysis/facts';
import type { Reason } from '../analysis/reason';
import type { CountCompared, Lit, Why } from '../analysis/types';
import { capitalised, counted } from '../base/english';
import type { SightStep } from '../method/steps';
import { SUIT_NAMES } from '../rules/card';
import { columnsLabel } from '../rules/column-label';
import { cardsCollected, lineOf, quickTurns } from '../rules/line';
import { moveText } from '../rules/move';
import { emptyColumns, idsOf, locate, tableCount } from '../rules/position';
import { suitJoinsOf } from '../rules/run';
import { transfersIn } from '../rules/run-moves';
import { wholeRunMovesOf } from '../rules/run-move-count';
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
type Fault = [clause: string, link?: 'first' | 'instead' | 'better still'];

function dealFault(reason: Reason): Fault {
  const { steps } = reason.line;
  const isTheDeal = reason.marked.moves[0].kind === 'deal';
  const [quick] = quickTurns(reason.line.start);
  if (steps.at(-1)?.kind === 'turn' && steps.length > 1 && quick?.kind === 'shift')
    return [`You dealt, but column ${quick.from + 1} could be turned`, 'better still'];
  if (steps.at(-1)?.kind !== 'deal')
    return isTheDeal ? ['It was too soon to deal'] : ['Your line deals, but a card could be turned from here'];
  if (steps[0].kind === 'deal') return [`${markedPhrase(reason)} did harm`, 'instead'];
  if (isTheDeal) return ['There was more to do before the deal'];
  return [`There was a better way to ${steps[0].kind === 'fill' ? 'fill the gap' : 'get ready for the deal'}`];
}

/** Where the cards of a set lay, which is what a player can learn to notice. */
function setPlaces({ line: { start, moves } }: Reason): string {
  const better = lineOf(start, moves);
  const columns = new Set(cardsCollected(better).flatMap(({ id }) => locate(start, id)?.column ?? []));
  return `A whole set of ${SUIT_NAMES[better.sets[0]]} was showing, in ${columnsLabel([...columns])}`;
}

/** How the marked move itself gets in the way of the line. */
function harmFault(reason: Reason): Fault | undefined {
  const { harm, marked } = reason;
  const move = markedPhrase(reason);
  if (harm?.kind === 'takes') {
    const other = harm.wantedBy.card === marked.transfers[0].cards[0].card ? 'the other ' : '';
    return [`${move} takes the home that ${other}${pieceLabel(harm.wantedBy)} needed`, 'instead'];
  }
  if (harm?.kind === 'covers') return [`${move} covers ${pieceLabel(harm.card)} too soon`, 'first'];
  if (harm?.kind === 'fills-gap') return [`${move} spends a gap that you needed`, 'instead'];
  return harm?.kind === 'too-soon' ? [`${move} is right, but too soon`, 'first'] : undefined;
}

function turnFault(reason: Reason): Fault {
  const { harm, played, line } = reason;
  const harmed = line.steps[0].runMoves.length > 1 && harmFault(reason);
  if (harmed) return harmed;
  if (lineOf(line.start, line.moves).turns.join() !== played.turns.join()) return ['There was a better turn'];
  const isShorter = line.moves.length < played.moves.length && !harm;
  return isShorter
    ? [`${markedPhrase(reason)} was not needed`, 'instead']
    : ['There was a better way to the same card'];
}

function faultOf(reason: Reason): Fault {
  const { idea, harm, played, line } = reason;
  const endsOnSet = line.steps.at(-1)?.kind === 'collect';
  if (harm?.kind === 'strands')
    return [`That set leaves ${counted(tableCount(played.end), 'card')}, too few to deal on`, 'instead'];
  if (harm?.kind === 'trap') return [`${joinLabel(harm.join)} mixes suits for nothing`, 'instead'];
  if (played.sets.length > 0) return [endsOnSet ? 'There was a better way to the set' : 'The set could wait'];
  if (endsOnSet) return line.steps.length > 1 ? [setPlaces(reason), 'first'] : ['You had a set'];
  if (idea === 'poor-deal') return (line.steps.at(-1)?.kind === 'turn' && harmFault(reason)) || dealFault(reason);
  if (idea === 'wrong-turn') return turnFault(reason);
  if (idea === 'missed-step')
    return (
      (harm?.kind === 'takes' && harmFault(reason)) || [
        `You had ${line.steps.length > 2 ? 'more safe steps' : 'one more safe step'}`,
      ]
    );
  return harmFault(reason) ?? ['There was a better step here'];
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

/** What a step that shows no card plainly does. The sentence has just named its moves, so its joins need no naming. */
function stepPhrase([{ before, after, aim, kind }, ...later]: readonly SightStep[]): string {
  const emptied = emptyColumns(after).filter((column) => !emptyColumns(before).includes(column));
  if (emptyColumns(after).length > emptyColumns(before).length) return `empties ${columnsLabel(emptied)}`;
  const joins = suitJoinsOf(after).length - suitJoinsOf(before).length;
  if (joins > 0) return joins === 1 ? 'makes a suit join' : `makes ${joins} suit joins`;
  if (kind === 'fill') return 'fills the gap';
  if (aim.kind !== 'uncover') return '';
  const use = transfersIn(later.flatMap(({ runMoves }) => runMoves)).find(({ onto }) => onto?.id === aim.card.id);
  return use ? `uncovers ${pieceLabel(aim.card)} for ${pieceLabel(use.cards[0])}` : '';
}

/** What the first step does, and then how the line beats the player's, from the fullest account to the barest. */
function gainsOf(reason: Reason): string[] {
  const { line, leads } = reason;
  const [first] = line.steps;
  const whole = { before: line.start, after: line.steps[line.steps.length - 1].after };
  const weighty = leads.find((each) => outcomePhrase(each, whole));
  const [lead] = [...(weighty ? [weighty] : []), ...leads].flatMap((each) => leadPhrase(each, whole) ?? []);
  if (line.steps.length === 1) {
    if (first.kind !== 'turn' || weighty?.name === 'turns') return [lead ?? ''];
    const turn = turnPhrase(reason, !lead);
    if (!lead) return [turn];
    return weighty
      ? [`${turn} and ${lead}`, lead]
      : [`${turn} and, unlike your line, ${lead}`, `${turn} and ${lead}`, turn];
  }
  const ofStep = stepPhrase(line.steps);
  if (weighty?.name === 'sets') return [ofStep ? `${ofStep}, and leads to the set` : 'leads to the set', ''];
  const ofLine = weighty ? `leads to ${outcomePhrase(weighty, whole)}` : lead && `in the end ${lead}`;
  if (!weighty && lead && first.aim.kind === 'uncover' && lead.includes(pieceLabel(first.aim.card))) return [lead];
  // The player's line lacks just what the step brings.
  const isAllSaid =
    weighty &&
    first.changes.some(
      ({ term, count }) => term === weighty.name && term !== 'sure-turns' && count === weighty.more - weighty.fewer,
    ) &&
    ofStep.startsWith(weighty.name === 'gaps' ? 'empties' : 'makes');
  if (!ofLine || isAllSaid) return [ofStep];
  return ofStep ? [`${ofStep}, and ${ofLine}`, ofLine] : [ofLine];
}

export function reasonText(reason: Reason): string {
  const [fault, link] = faultOf(reason);
  const { before, moves, kind, runMoves: parts } = reason.line.steps[0];
  const runMoves = parts.length > reason.sight ? wholeRunMovesOf({ start: before, moves }) : parts;
  const opening = `${fault}: ${link ? `${link}, ` : ''}`;
  if (kind === 'deal' && runMoves.length === 1) return `${opening}deal at once.`;
  const how = howPhrase(runMoves);
  const gains = gainsOf(reason);
  // A list of moves needs a "which" to show that the gain comes from all of them.
  const isOneName = runMoves.length === 1 && runMoves[0].moves.length === 1;
  const start = `${fault}: start with ${howPhrase(runMoves.slice(0, 1)).replace(/^(carry|swap)/, 'a $1 of')}`;
  const plainly =
    reason.idea === 'poor-deal'
      ? 'There was more to do before dealing'
      : `There was a better ${kind === 'turn' ? 'turn' : 'step'}`;
  const openings = link ? [opening, `${plainly}: `] : [opening];
  const longestFirst = [
    ...gains.flatMap((gain) =>
      openings.map((each) => `${each}${how}${gain && `${isOneName ? '' : ', which'} ${gain}`}.`),
    ),
    ...gains.filter(Boolean).map((gain) => `${start}, for a line that ${gain.replace('in the end ', '')}.`),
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
