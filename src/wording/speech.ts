// Moves, lines and columns in a player's words, for the eye and for a screen reader.
import { capitalised, counted, listed } from '../base/english';
import { cardLabel, cardName, runLabel, SUIT_NAMES } from '../rules/card';
import { columnsLabel } from '../rules/column-label';
import type { Effect } from '../rules/effect';
import type { Action } from '../rules/move';
import type { MoveResult } from '../rules/play';
import { cardsLifted, cardsOf, type Column, type FaceUp, isWon, type Position, topOf } from '../rules/position';
import type { Join } from '../rules/run';

export const pieceLabel = ({ card }: FaceUp): string => cardLabel(card);
export const piecesLabel = (pieces: readonly FaceUp[]): string => runLabel(cardsOf(pieces));
export const joinLabel = ({ parent, child }: Join): string => `${pieceLabel(child)} on ${pieceLabel(parent)}`;

/** A move in a player's words: `9♠ 8♠ onto 10♦`. */
export function moveLabel(position: Position, action: Action): string {
  if (action.kind === 'collect') return `take the set off column ${action.column + 1}`;
  if (action.kind !== 'shift') return action.kind;
  const top = topOf(position.columns[action.to]);
  const cards = piecesLabel(cardsLifted(position, action));
  return `${cards} ${top ? `onto ${cardLabel(top.card)}` : `into empty column ${action.to + 1}`}`;
}

const theGaps = (count: number): string => (count === 1 ? 'the gap' : 'the gaps');

function gapClause({ gapsBefore, gapsAfter, deals }: Effect): string | undefined {
  const [before, after] = [gapsBefore.length, gapsAfter.length];
  if (after > before) return `empties ${columnsLabel(gapsAfter.filter((column) => !gapsBefore.includes(column)))}`;
  if (before === 0) return undefined;
  if (after === before) return `keeps ${theGaps(after)}`;
  if (after > 0) return `keeps ${counted(after, 'gap')} of ${before}`;
  return `${deals > 0 ? 'fills' : 'spends'} ${theGaps(before)}`;
}

function joinClause({ made, suitJoins, sets }: Effect): string | undefined {
  if (suitJoins <= 0 || sets.length > 0) return undefined;
  const suited = made.filter((join) => join.suited);
  if (suitJoins === 1 && suited.length === 1) return `puts ${joinLabel(suited[0])}`;
  return `gains ${counted(suitJoins, 'suit join')}`;
}

/** What a line does: `turns a card in column 4 and keeps the gap`. Every clause is read from its effect. */
export function effectLabel(effect: Effect): string {
  if (effect.wins) return 'wins the game';
  const { turns, sets, deals, made, broken } = effect;
  const clauses: string[] = [];
  if (sets.length > 0) clauses.push(`collects ${listed(sets.map((suit) => SUIT_NAMES[suit]))}`);
  if (turns.length > 0) clauses.push(`turns ${turns.length === 1 ? 'a card' : 'cards'} in ${columnsLabel(turns)}`);
  clauses.push(...[joinClause(effect), gapClause(effect)].filter((clause) => clause !== undefined));
  const does = clauses.length > 0 ? listed(clauses) : 'rearranges the runs';
  if (deals === 0) return does;
  if (clauses.length + made.length + broken.length === 0) return 'deals a row';
  return `${does}, ${turns.length > 0 ? 'with a deal' : 'then deals'}`;
}

/** A column as a screen reader says it. */
export function spokenColumn({ down, up }: Column, index: number): string {
  const cards = [...(down.length > 0 ? [`${down.length} face down`] : []), ...cardsOf(up).map(cardName)];
  return `Column ${index + 1}: ${cards.join(', ') || 'empty'}`;
}

/** A move and its result as a screen reader says them. */
export function spokenMove(before: Position, action: Action, { shown, sets, position }: MoveResult): string {
  const sentences: string[] = [];
  if (action.kind === 'shift') {
    const [head] = cardsLifted(before, action);
    const more = action.count > 1 ? ` and ${counted(action.count - 1, 'more card')}` : '';
    sentences.push(`${cardName(head.card)}${more} from column ${action.from + 1} to column ${action.to + 1}`);
  } else if (action.kind === 'undo') sentences.push('move taken back');
  if (shown.length > 0)
    sentences.push(`${action.kind === 'deal' ? 'dealt' : 'turned'} ${cardsOf(shown).map(cardName).join(', ')}`);
  for (const { suit } of sets) sentences.push(`collected ${SUIT_NAMES[suit]}`);
  if (isWon(position)) sentences.push('the game is won');
  return sentences.map((sentence) => `${capitalised(sentence)}.`).join(' ');
}
