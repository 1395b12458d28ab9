import { type Card, SET_SIZE, type Suit, suitOf, UNKNOWN } from './card';
import { SpinneretError } from '../base/error';
import { refusalOf } from './legal';
import type { Move } from './move';
import { type Column, coveredPieces, type FaceUp, isEmpty, mapCovered, type Piece, type Position } from './position';
import { hasSet } from './run';

/** A move's result. */
export interface MoveResult {
  readonly position: Position;
  /** Dealt cards left to right, then turned cards left to right. */
  readonly shown: readonly FaceUp[];
  /** Some shown card had never been seen, so a new stretch starts. */
  readonly fresh: boolean;
  readonly sets: readonly { readonly column: number; readonly suit: Suit }[];
}

/** A plan goes no further than a new card, or a set that leaves. */
export const endsPlan = ({ fresh, sets }: MoveResult): boolean => fresh || sets.length > 0;

/** Names a card as it shows. It is asked about every shown card, in order, whether the log knows it or not. */
export type Reveal = (piece: Piece, column: number) => Card;

const knownOnly: Reveal = (piece, column) => {
  if (piece.card !== UNKNOWN) return piece.card;
  throw new SpinneretError(
    'reveal-missing',
    `This move shows a card in column ${column + 1} that the log does not know`,
  );
};

/** The columns that the next deal reaches, in order. */
function dealTargets({ rules, columns, stock }: Position): number[] {
  const targets = columns.flatMap((column, index) => (rules.dealSkipsEmpty && isEmpty(column) ? [] : [index]));
  return (targets.length > 0 ? targets : [0]).slice(0, stock.length);
}

/** Makes a move, if there is one, then collects and turns what it left ready. With no `reveal`, unseen cards stay put. */
function advance(position: Position, move: Move | undefined, reveal: Reveal | undefined): MoveResult {
  const { rules } = position;
  const columns: Column[] = [...position.columns];
  const shown: FaceUp[] = [];
  const sets: { column: number; suit: Suit }[] = [];
  let { stock } = position;
  let fresh = false;

  const show = (piece: Piece, column: number): FaceUp => {
    const card = (reveal ?? knownOnly)(piece, column);
    fresh ||= !piece.seen;
    shown.push({ id: piece.id, card, seen: true });
    return shown[shown.length - 1];
  };
  const collect = (column: number): void => {
    const { down, up } = columns[column];
    sets.push({ column, suit: suitOf(up[up.length - 1].card) });
    columns[column] = { down, up: up.slice(0, -SET_SIZE) };
  };

  if (move?.kind === 'shift') {
    const [source, target] = [columns[move.from], columns[move.to]];
    columns[move.from] = { down: source.down, up: source.up.slice(0, -move.count) };
    columns[move.to] = { down: target.down, up: [...target.up, ...source.up.slice(-move.count)] };
  } else if (move?.kind === 'deal') {
    const targets = dealTargets(position);
    if (!reveal && targets.some((_, index) => !stock[index].seen)) return { position, shown, fresh: true, sets };
    targets.forEach((column, index) => {
      columns[column] = { down: columns[column].down, up: [...columns[column].up, show(stock[index], column)] };
    });
    stock = stock.slice(targets.length);
  } else if (move) collect(move.column);

  for (let column = 0; column < columns.length; column++) {
    while (rules.collect === 'auto' && hasSet(rules, columns[column].up)) collect(column);
    const { down, up } = columns[column];
    if (up.length > 0 || down.length === 0) continue;
    const top = down[down.length - 1];
    if (reveal || top.seen) columns[column] = { down: down.slice(0, -1), up: [show(top, column)] };
    else fresh = true;
  }
  const collected = sets.length > 0 ? [...position.collected, ...sets.map((set) => set.suit)] : position.collected;
  return { position: { rules, columns, stock, collected }, shown, fresh, sets };
}

/** Makes a move, or throws the reason why it is illegal. */
export function play(position: Position, move: Move, reveal: Reveal = knownOnly): MoveResult {
  const refusal = refusalOf(position, move);
  if (refusal) throw new SpinneretError(refusal.code, refusal.message);
  return advance(position, move, reveal);
}

/** Makes a move whatever its cards are, for a reader of recordings that cannot name them yet. */
export const playUnchecked = (position: Position, move: Move, reveal: Reveal): MoveResult =>
  advance(position, move, reveal);

/**
 * A legal move's result up to the moment before any unseen card shows: an uncovered card stays face down, and a row
 * of unseen cards stays in the stock. `fresh` says that it stopped there. Nothing unseen is read.
 */
export const preview = (position: Position, move: Move): MoveResult => advance(position, move, undefined);

/** Collects and turns whatever a written layout left ready. */
export const settle = (position: Position): Position => advance(position, undefined, knownOnly).position;

/** Goes back to `earlier`, keeping all that the player has seen since: what `now` remembers, and what was `shown`. */
export function takeBack(earlier: Position, now: Position, shown: readonly FaceUp[]): Position {
  const seen = [...coveredPieces(now), ...shown].filter((piece) => piece.seen);
  if (seen.length === 0) return earlier;
  const learned = new Map(seen.map((piece) => [piece.id, piece]));
  return mapCovered(earlier, (piece) => (piece.seen ? piece : (learned.get(piece.id) ?? piece)));
}

/** Previews moves in turn, and gives the result of the last. */
export const previewAll = (start: Position, moves: readonly Move[]): MoveResult =>
  moves.reduce<MoveResult>((result, move) => preview(result.position, move), {
    position: start,
    shown: [],
    fresh: false,
    sets: [],
  });

/** A move of a line, with the table before it and its previewed result. */
export interface PlayedMove extends MoveResult {
  readonly move: Move;
  readonly before: Position;
}

/** The moves must be legal. They may go on past a new card only if the position knows that card. */
export function playEach(start: Position, moves: readonly Move[]): PlayedMove[] {
  let before = start;
  return moves.map((move, index) => {
    const played = { ...preview(before, move), move, before };
    const goesOn = played.fresh && index < moves.length - 1;
    before = goesOn ? play(before, move).position : played.position;
    return played;
  });
}

/** The table before each move, and then the one after the last, before any unseen card shows there. */
export function tablesOf({ start, moves }: { start: Position; moves: readonly Move[] }): Position[] {
  const played = playEach(start, moves);
  return [...played.map(({ before }) => before), played.at(-1)?.position ?? start];
}

/** The moves of several steps or run moves, in one list. */
export const movesIn = <M>(groups: readonly { readonly moves: readonly M[] }[]): M[] =>
  groups.flatMap(({ moves }) => moves);
