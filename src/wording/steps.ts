// A line of moves as a few steps, each a sentence with one aim. It needs only the rules, so any page may use it.
import { capitalised, listed } from '../base/english';
import { rankOf, SUIT_NAMES } from '../rules/card';
import { columnsLabel } from '../rules/column-label';
import { type Move, moveText } from '../rules/move';
import { cardsLifted, cardsOf, emptyColumns, type FaceUp, idsOf, type Position } from '../rules/position';
import { type Join, runsOf } from '../rules/run';
import { type PlayedRunMove, type Transfer, transfersIn } from '../rules/run-moves';
import { movesIn } from '../rules/play';
import { runMoveCount } from '../rules/run-move-count';
import { cutIntoSteps } from '../rules/steps/cut';
import { gapsWon, isDeal } from '../rules/steps/gain';
import type { Aim, AimedMoves, Step } from '../rules/steps/step';
import { pieceLabel, piecesLabel } from './speech';

export type { Step };

const joined = ({ parent, child }: Join): string => `${pieceLabel(child)} to ${pieceLabel(parent)}`;

/** Whether some other column ends in cards of the same faces, so that naming the cards would not tell which is meant. */
function endsAnotherColumn(cards: readonly FaceUp[], column: number, { columns }: Position): boolean {
  const faces = cardsOf(cards).join();
  return columns.some(({ up }, other) => other !== column && cardsOf(up.slice(-cards.length)).join() === faces);
}

function transferPhrase({ cards, onto, from, to }: Transfer, before: Position, earlier: readonly Transfer[]): string {
  const source = endsAnotherColumn(cards, from, before) ? ` from column ${from + 1}` : '';
  const run = `${piecesLabel(cards)}${source}`;
  if (onto) {
    const isTwin =
      endsAnotherColumn([onto], to, before) ||
      earlier.some((each) => each.onto?.card === onto.card && each.onto.id !== onto.id);
    return `${run} onto ${pieceLabel(onto)}${isTwin ? ` in column ${to + 1}` : ''}`;
  }
  return emptyColumns(before).length > 1 ? `${run} into the gap in column ${to + 1}` : `${run} into the gap`;
}

function gapToParkIn(before: Position, transfers: readonly Transfer[]): string {
  if (emptyColumns(before).length <= 1) return 'the gap';
  return transfers.some(({ onto }) => !onto) ? 'another gap' : 'a gap';
}

/** Where cards wait during a carry or a swap. */
function parkingPhrase({ parkings, transfers, before }: PlayedRunMove): string {
  const spares = [...new Set(parkings.flatMap(({ on }) => (on ? [pieceLabel(on)] : [])))];
  const usesGap = parkings.some(({ on }) => !on);
  const gap = gapToParkIn(before, transfers);
  if (spares.length === 0) return usesGap ? ` through ${gap}` : '';
  if (usesGap) return ` using ${gap} and ${spares.length === 1 ? `the spare ${spares[0]}` : 'spare cards'}`;
  return spares.length > 2 ? ' using spare cards' : ` using the spare ${listed(spares)}`;
}

/** Tails of one rank are named by their heads, and their columns are given where a twin could be meant. */
function swappedPhrase({ transfers, before }: PlayedRunMove): string {
  const [one, other] = transfers.map(({ cards }) => cards[0]);
  const ends = before.columns.flatMap(({ up }) => runsOf(before.rules, up).at(-1) ?? []);
  const hasTwin = ends.some((piece) => piece !== one && piece !== other && [one.card, other.card].includes(piece.card));
  const place = hasTwin ? ` in ${columnsLabel(transfers.map(({ from }) => from))}` : '';
  if (one.card === other.card) return `the two runs headed by ${pieceLabel(one)}${place}`;
  const isLevel = rankOf(one.card) === rankOf(other.card);
  return `${transfers.map(({ cards }) => piecesLabel(isLevel ? cards.slice(0, 1) : cards)).join(' and ')}${place}`;
}

/** `earlier` are the transfers that the same sentence has named. */
function runMovePhrase(runMove: PlayedRunMove, earlier: readonly Transfer[], isBrief = false): string {
  const { moves, transfers, before, parkings } = runMove;
  const parking = isBrief ? '' : parkingPhrase(runMove);
  const [first] = moves;
  if (first.kind === 'deal') return 'deal';
  if (first.kind === 'collect') return `take the set off column ${first.column + 1}`;
  if (transfers.length === 0) return `move ${pieceLabel(cardsLifted(before, first)[0])} away and back`;
  if (transfers.length === 2) return `swap ${swappedPhrase(runMove)}${parking}`;
  const transfer = transferPhrase(transfers[0], before, earlier);
  return parkings.length > 0 && transfers[0].cards.length > 1 ? `carry ${transfer}${parking}` : transfer;
}

/** An aim as a command: `empty column 5`. */
export function aimPhrase(aim: Aim): string {
  switch (aim.kind) {
    case 'collect':
      return `collect the ${listed([...new Set(aim.suits)].map((suit) => SUIT_NAMES[suit]))}${aim.wins ? ' and win' : ''}`;
    case 'turn':
      return `turn ${columnsLabel(aim.columns)}`;
    case 'empty':
      return `empty ${columnsLabel(aim.columns)}`;
    case 'join':
      return `join ${listed([...new Set(aim.joins.map(joined))])}`;
    case 'deal':
      return 'deal';
    case 'uncover':
      return `uncover ${pieceLabel(aim.card)}${aim.wantedBy ? ` for ${pieceLabel(aim.wantedBy)}` : ''}`;
    case 'prepare':
      return `get ready to ${aimPhrase(aim.gain)}`;
    case 'move':
      return 'rearrange';
  }
}

/** The step fills a gap on the way, and ends with as many as it began with. */
const takesGapBack = (runMoves: readonly PlayedRunMove[]): boolean =>
  gapsWon(runMoves) === 0 && runMoves.some((_, index) => gapsWon(runMoves.slice(0, index + 1)) < 0);

const movesGap = (runMoves: readonly PlayedRunMove[]): boolean =>
  emptyColumns(runMoves[0].before).join() !== emptyColumns(runMoves[runMoves.length - 1].after).join();

function dealText(runMoves: readonly PlayedRunMove[]): string {
  const fills = runMoves.filter((runMove) => !isDeal(runMove));
  if (fills.length === 0) return 'Deal a row';
  if (gapsWon(fills) >= 0) return `Tidy and deal: ${howPhrase(fills)}`;
  return `Fill the ${gapsWon(fills) < -1 ? 'gaps' : 'gap'} and deal: ${fills.map((fill) => runMovePhrase(fill, [])).join(', then ')}`;
}

/** Where each run move makes one of the joins, naming the joins as well would say everything twice. */
function joinText(joins: readonly Join[], runMoves: readonly PlayedRunMove[], how: string): string {
  const isPlain = runMoves.every(
    ({ transfers }) => transfers.length === 1 && joins.some(({ child }) => child.id === transfers[0].cards[0].id),
  );
  if (isPlain) return `Join in suit: ${how}`;
  const aim = aimPhrase({ kind: 'join', joins });
  const isOneSwap = runMoves.length === 1 && runMoves[0].transfers.length === 2;
  return isOneSwap ? `${capitalised(how)}, to ${aim}` : `${capitalised(aim)}: ${how}`;
}

const isTwinOfMoved = ({ id, card }: FaceUp, runMoves: readonly PlayedRunMove[]): boolean =>
  transfersIn(runMoves).some(({ cards: [head] }) => head.card === card && head.id !== id);

const isTwinNamed = (piece: FaceUp, runMoves: readonly PlayedRunMove[]): boolean =>
  isTwinOfMoved(piece, runMoves) ||
  transfersIn(runMoves).some(({ onto }) => onto?.card === piece.card && onto.id !== piece.id);

/** An aim as a command, with its cards told apart from twins that the moves name. */
export function purposePhrase(aim: Aim, runMoves: readonly PlayedRunMove[]): string {
  if (aim.kind !== 'uncover') return aimPhrase(aim);
  const { card, wantedBy } = aim;
  const use = wantedBy ? ` for ${isTwinOfMoved(wantedBy, runMoves) ? 'the other ' : ''}${pieceLabel(wantedBy)}` : '';
  return `uncover ${isTwinNamed(card, runMoves) ? 'the other ' : ''}${pieceLabel(card)}${use}`;
}

/** The step fills the very column that a later one empties. */
function isBorrowing(aim: Aim, runMoves: readonly PlayedRunMove[]): boolean {
  if (aim.kind !== 'prepare' || aim.gain.kind !== 'empty') return false;
  const filled = transfersIn(runMoves).flatMap(({ onto, to }) => (onto ? [] : to));
  return aim.gain.columns.every((column) => filled.includes(column));
}

/** In `Q♦ onto K♠, then K♠ into the gap` a reader takes both Kings for one. */
function movesTwinOfLastHome({ transfers, parkings }: PlayedRunMove, previous: PlayedRunMove): boolean {
  // The words for a swap do not name the cards that its tails land on.
  const home = previous.transfers.length === 1 ? previous.transfers[0].onto : undefined;
  if (!home || transfers.length !== 1 || parkings.length > 0) return false;
  const [head] = transfers[0].cards;
  return head.card === home.card && head.id !== home.id;
}

/** Moves without their aim: `5♣ onto 6♣, then 3♥ into the gap`. `isBrief` leaves out where cards wait. */
export function howPhrase(runMoves: readonly PlayedRunMove[], isBrief = false): string {
  const phrases = runMoves.map((runMove, at) => {
    const phrase = runMovePhrase(runMove, transfersIn(runMoves.slice(0, at)), isBrief);
    return at > 0 && movesTwinOfLastHome(runMove, runMoves[at - 1]) ? `the other ${phrase}` : phrase;
  });
  return phrases.length > 1 ? `${phrases.slice(0, -1).join(', ')}, then ${phrases.at(-1)}` : phrases[0];
}

function stepText({ aim, runMoves }: AimedMoves): string {
  if (aim.kind === 'deal') return dealText(runMoves);
  const list = howPhrase(runMoves);
  const how = takesGapBack(runMoves)
    ? `${list}, and you have ${movesGap(runMoves) ? 'a gap again' : 'the gap back'}`
    : list;
  if (aim.kind === 'join') return joinText(aim.joins, runMoves, how);
  if ((aim.kind === 'move' || aim.kind === 'prepare') && gapsWon(runMoves) === 0 && movesGap(runMoves))
    return `Move the gap: ${list}`;
  if (isBorrowing(aim, runMoves)) return `Borrow the gap: ${how}`;
  return `${capitalised(purposePhrase(aim, runMoves))}: ${how}`;
}

export function stepOf(step: AimedMoves): Step<Move> {
  const transfers = transfersIn(step.runMoves);
  const named = transfers.flatMap(({ cards, onto }) => (onto ? [onto, ...cards] : cards));
  if (step.aim.kind === 'uncover') named.push(step.aim.card);
  const moves = movesIn(step.runMoves);
  return {
    moves,
    runMoves: runMoveCount({ start: step.runMoves[0].before, moves }),
    text: stepText(step),
    cards: [...new Set(idsOf(named))],
    columns: [...new Set(transfers.flatMap(({ from, to }) => [from, to]))],
  };
}

/** The moves must be legal. A line may go on past a new card only if the position knows that card. */
export const stepsOf = (position: Position, moves: readonly Move[]): Step<Move>[] =>
  cutIntoSteps(position, moves).map(stepOf);

/** A step with its moves as the protocol writes them. */
export const written = (step: Step<Move>): Step => ({ ...step, moves: step.moves.map(moveText) });

export const writtenSteps = (position: Position, moves: readonly Move[]): Step[] =>
  stepsOf(position, moves).map(written);
