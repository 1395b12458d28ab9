import { type Card, cardLabel, isRed, rankName, rankOf, runLabel, SET_SIZE, suitOf } from './card';
import { DEAL, type Move, type Shift, shift } from './move';
import { cardsOf, emptyColumns, isEmpty, isStranded, isWon, type Position, tableCount, topOf } from './position';
import { fits, hasSet, liftLength, runLength } from './run';
import { LIFTS, type Rules, rulesOf } from './variant';
import { capitalised, counted } from '../base/english';
import { columnsLabel } from './column-label';

/** Why a move cannot be made, with the columns at fault. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
  readonly columns: readonly number[];
}

const refuse = (code: string, message: string, ...columns: number[]): Refusal => ({ code, message, columns });

function missingColumn(position: Position, ...columns: number[]): Refusal | undefined {
  const bad = columns.find((column) => !position.columns[column]);
  if (bad === undefined) return undefined;
  return refuse('no-such-column', `There is no column ${bad + 1}: they run from 1 to ${position.columns.length}`);
}

/** The game to name as the author of the lift rule, which a rule tag may have changed. */
function liftRuleName(rules: Rules): string {
  if (rules.lift === rulesOf(rules.variant).lift) return rules.name.replace(/ \(.*/, '');
  return LIFTS.find(({ lift }) => lift === rules.lift)?.name ?? rules.name;
}

/** Why the last `count` cards of a column do not lift together. */
export function liftRefusal(position: Position, from: number, count: number): Refusal | undefined {
  const { rules } = position;
  const { up, down } = position.columns[from];
  if (up.length === 0) return refuse('empty-source', `Column ${from + 1} has no card to move`, from);
  if (count < 1) return refuse('no-cards', 'A move takes at least one card', from);
  if (count > up.length) {
    const why = down.length > 0 ? ': face-down cards do not lift' : '';
    return refuse('too-many', `Column ${from + 1} has only ${counted(up.length, 'face-up card')}${why}`, from);
  }
  if (count <= liftLength(rules, up)) return undefined;
  const run = runLength(rules, up);
  if (count > run) {
    const pair = runLabel(cardsOf(up.slice(-run - 1).slice(0, 2)));
    return refuse('not-a-run', `${pair} is not a run: cards lift together only when they descend by one`, from);
  }
  const cards = cardsOf(up.slice(-count));
  const kinds = new Set(cards.map((card) => (rules.lift === 'colour' ? isRed(card) : suitOf(card)))).size;
  const mix = `${['two', 'three', 'four'][kinds - 2]} ${rules.lift}s`;
  return refuse('mixed-run', `${runLabel(cards)} is ${mix}: ${liftRuleName(rules)} lifts only one`, from);
}

/** Where a card could go, in words. */
function needsOf(rules: Rules, card: Card): string {
  if (rankOf(card) === SET_SIZE && !rules.wraps) return 'a King goes only into an empty column';
  const wanted = rankName((rankOf(card) % SET_SIZE) + 1);
  const article = /^[AE]/.test(wanted) ? 'an' : 'a';
  return `it needs ${article} ${wanted} or an empty column`;
}

function shiftRefusal(position: Position, { from, to, count }: Shift): Refusal | undefined {
  const early = missingColumn(position, from, to);
  if (early) return early;
  if (from === to) return refuse('same-column', `The cards are already in column ${to + 1}`, to);
  const lifting = liftRefusal(position, from, count);
  if (lifting || isEmpty(position.columns[to])) return lifting;
  const { up } = position.columns[from];
  const head = up[up.length - count].card;
  const top = topOf(position.columns[to]);
  if (!top) return refuse('face-down-target', `Column ${to + 1} has a card still to turn`, to);
  if (fits(position.rules, top.card, head)) return undefined;
  const needs = needsOf(position.rules, head);
  return refuse('wrong-rank', `${cardLabel(head)} does not go on ${cardLabel(top.card)}: ${needs}`, to);
}

function dealRefusal(position: Position): Refusal | undefined {
  if (position.stock.length === 0) return refuse('stock-empty', 'The stock is empty: there is no row left to deal');
  const empty = emptyColumns(position);
  if (position.rules.dealOverEmpty || empty.length === 0) return undefined;
  if (isStranded(position)) {
    const cards = `${counted(tableCount(position), 'card')} cannot fill ${position.columns.length} columns`;
    return refuse('too-few-cards', `Too few cards are left to deal: ${cards}`, ...empty);
  }
  const where = `${capitalised(columnsLabel(empty))} ${empty.length === 1 ? 'is' : 'are'} empty`;
  return refuse('empty-column', `${where}: every column needs a card before a deal`, ...empty);
}

function collectRefusal(position: Position, column: number): Refusal | undefined {
  if (position.rules.collect === 'auto') {
    return refuse('auto-collect', 'Sets leave by themselves here: "collect" needs the tag [Collect "manual"]');
  }
  const missing = missingColumn(position, column);
  if (missing || hasSet(position.rules, position.columns[column].up)) return missing;
  return refuse('no-set', `Column ${column + 1} does not end in thirteen face-up cards of one suit, in order`, column);
}

export function refusalOf(position: Position, move: Move): Refusal | undefined {
  if (move.kind === 'shift') return shiftRefusal(position, move);
  return move.kind === 'deal' ? dealRefusal(position) : collectRefusal(position, move.column);
}

/** Every legal move between columns, to each empty column too. */
export function legalShifts(position: Position): Shift[] {
  const { rules, columns } = position;
  const moves: Shift[] = [];
  columns.forEach(({ up }, from) => {
    const most = liftLength(rules, up);
    columns.forEach((target, to) => {
      if (to === from) return;
      const top = topOf(target);
      for (let count = 1; count <= most; count++) {
        if (top ? fits(rules, top.card, up[up.length - count].card) : isEmpty(target))
          moves.push(shift(from, to, count));
      }
    });
  });
  return moves;
}

export function legalMoves(position: Position): Move[] {
  const collects = position.columns.map((_, column): Move => ({ kind: 'collect', column }));
  return [...legalShifts(position), ...[...collects, DEAL].filter((move) => !refusalOf(position, move))];
}

/**
 * What `F-T` means: the longest run that lifts and fits. Where none does, the result is the move that the player most
 * likely meant, so that its refusal gives the real cause.
 */
export function longestShift(position: Position, from: number, to: number): Shift {
  if (missingColumn(position, from, to)) return shift(from, to, 1);
  const { rules } = position;
  const { up } = position.columns[from];
  const top = topOf(position.columns[to]);
  const lifts = liftLength(rules, up);
  if (!top) return shift(from, to, Math.max(1, lifts));
  const fitting = up.map((_, index) => index + 1).filter((n) => fits(rules, top.card, up[up.length - n].card));
  const meant = fitting.findLast((n) => n <= lifts) ?? fitting.find((n) => n <= runLength(rules, up));
  return shift(from, to, meant ?? 1);
}

export type Status = 'playing' | 'won' | 'stuck';

export function statusOf(position: Position): Status {
  if (isWon(position)) return 'won';
  return legalMoves(position).length > 0 ? 'playing' : 'stuck';
}
