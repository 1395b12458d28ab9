// The first half of a mark's sentence: what was wrong.
import type { Reason } from '../analysis/reason';
import { capitalised, counted } from '../base/english';
import { SUIT_NAMES } from '../rules/card';
import { columnsLabel } from '../rules/column-label';
import { cardsCollected, lineOf, quickTurns } from '../rules/line';
import { emptyColumns, isEmpty, locate, tableCount, tableKey } from '../rules/position';
import { type PlayedRunMove, runMovesOf } from '../rules/run-moves';
import { joinLabel, moveLabel, pieceLabel, piecesLabel } from './speech';
import { howPhrase } from './steps';
import { turnChoice } from './turn-choice';

function markedPhrase({ marked }: Reason): string {
  const [one, other] = marked.transfers;
  if (!one) return capitalised(howPhrase([marked]));
  if (other) return `Swapping ${pieceLabel(one.cards[0])} and ${pieceLabel(other.cards[0])}`;
  return `${piecesLabel(one.cards)} ${one.onto ? `onto ${pieceLabel(one.onto)}` : 'into the gap'}`;
}

const asObject = (phrase: string): string => phrase.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());

/** What is wrong, and the word that leads into the better line. Only before `better still` does it name a good move. */
type Fault = [clause: string, link?: 'first' | 'instead' | 'better still' | 'without it'];

/** How many run moves of the first step the player made too, if not all. */
export function sharedRunMoves({ line, played }: Reason): number {
  const own = runMovesOf(played.start, played.moves);
  const isOwn = ({ after }: PlayedRunMove, at: number): boolean =>
    at < own.length && tableKey(own[at].after) === tableKey(after);
  return Math.max(
    0,
    line.steps[0].runMoves.findIndex((runMove, at) => !isOwn(runMove, at)),
  );
}

function dealFault(reason: Reason): Fault {
  const { start, steps } = reason.line;
  const isTheDeal = reason.marked.moves[0].kind === 'deal';
  const quick = quickTurns(start).find((move) => move.kind === 'shift' && !isEmpty(start.columns[move.to]));
  if (steps.at(-1)?.kind === 'turn' && steps.length > 1 && quick)
    return [`You dealt, but ${moveLabel(start, quick)} turns a card`, 'better still'];
  if (steps.at(-1)?.kind !== 'deal')
    return isTheDeal ? ['It was too soon to deal'] : ['Your line deals, but a card could be turned from here'];
  if (steps[0].kind === 'deal') return [`${markedPhrase(reason)} did harm`, 'instead'];
  if (isTheDeal) return ['There was more to do before the deal'];
  return [`There was a better way to ${steps[0].kind === 'fill' ? 'fill the gap' : 'get ready for the deal'}`];
}

const setAway = ({ line: { start, moves, steps } }: Reason): string =>
  `A set of ${SUIT_NAMES[lineOf(start, moves).sets[0]]} was ${steps.length} steps away`;

/** Where the cards of a set lay, which is what a player can learn to notice. */
function setPlaces({ line: { start, moves } }: Reason): string {
  const columns = new Set(cardsCollected(lineOf(start, moves)).flatMap(({ id }) => locate(start, id)?.column ?? []));
  return columnsLabel([...columns]);
}

/** How the marked move itself gets in the way of the line. */
function harmFault(reason: Reason): Fault | undefined {
  const { harm, marked, line } = reason;
  const move = markedPhrase(reason);
  if (harm?.kind === 'takes') {
    const other = harm.wantedBy.card === marked.transfers[0].cards[0].card ? 'the other ' : '';
    return [`${move} takes the home that ${other}${pieceLabel(harm.wantedBy)} needed`, 'instead'];
  }
  if (harm?.kind === 'needless') return [`${move} was not needed`, 'without it'];
  if (harm?.kind === 'covers') return [`${move} covers ${pieceLabel(harm.card)} too soon`, 'first'];
  if (harm?.kind === 'fills-gap') {
    const isSpentToo = emptyColumns(line.steps[0].after).length < emptyColumns(line.start).length;
    return [
      isSpentToo
        ? `There was a better use for the gap than ${piecesLabel(marked.transfers[0].cards)}`
        : `${move} spends a gap that you needed`,
      'instead',
    ];
  }
  return harm?.kind === 'too-soon' ? [`${move} is right, but too soon`, 'first'] : undefined;
}

function turnFault(reason: Reason): Fault {
  const { harm, played, line } = reason;
  const harmed = line.steps[0].runMoves.length > 1 && harmFault(reason);
  if (harmed) return harmed;
  if (lineOf(line.start, line.moves).turns.join() !== played.turns.join()) return ['There was a better turn'];
  return (harm?.kind === 'needless' && harmFault(reason)) || ['There was a better way to the same card'];
}

export function faultOf(reason: Reason): Fault {
  const { idea, harm, played, line } = reason;
  const endsOnSet = line.steps.at(-1)?.kind === 'collect';
  if (harm?.kind === 'strands')
    return [`That set leaves ${counted(tableCount(played.end), 'card')}, too few to deal on`, 'instead'];
  if (harm?.kind === 'trap') return [`${joinLabel(harm.join)} mixes suits for nothing`, 'instead'];
  if (played.sets.length > 0) return [endsOnSet ? 'There was a better way to the set' : 'The set could wait'];
  if (endsOnSet)
    return line.steps.length > 1 ? [`${setAway(reason)}, in ${setPlaces(reason)}`, 'first'] : ['You had a set'];
  const choice = turnChoice(reason);
  if (choice) return [choice, reason.keeps || line.steps.length > 1 ? 'first' : 'instead'];
  if (sharedRunMoves(reason) > 0 && idea !== 'poor-deal') return ['There was more to the step'];
  const blamesTheMove = line.steps.at(-1)?.kind === 'turn' || harm?.kind === 'needless';
  if (idea === 'poor-deal') return (blamesTheMove && harmFault(reason)) || dealFault(reason);
  if (idea === 'wrong-turn') return turnFault(reason);
  if (idea === 'missed-step')
    return (
      (harm?.kind === 'takes' && harmFault(reason)) || [
        `You had ${line.steps.length > 2 ? 'more safe steps' : 'one more safe step'}`,
      ]
    );
  return harmFault(reason) ?? [`There was a better step than ${asObject(markedPhrase(reason))}`];
}

/** The same in a few words, for a sentence that would be too long. */
export function briefFaultOf(reason: Reason): string {
  const { idea, line, played } = reason;
  if (line.steps.at(-1)?.kind === 'collect' && played.sets.length === 0)
    return line.steps.length > 1 ? setAway(reason) : 'You had a set';
  if (idea === 'poor-deal') return 'There was more to do before dealing';
  const choice = turnChoice(reason);
  if (choice) return choice.split(',')[0];
  const isTurnForTurn = line.steps[0].kind === 'turn' && played.turns.length > 0;
  return isTurnForTurn ? 'There was a better turn' : 'There was a better step';
}
