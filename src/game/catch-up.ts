// Finds legal moves from a followed game's table to a later one, of which only the columns are known. The cards that
// turned or were dealt on the way are those that the later table has and the first lacks. Where several lines fit,
// nothing says which was played, and a short one is taken.
import { range, sum } from '../base/numbers';
import { shuffled, twister } from '../base/random';
import { append, type GameNode } from './tree';
import { type Card, SET_SIZE, type Suit, UNKNOWN } from '../rules/card';
import { legalMoves } from '../rules/legal';
import { isPlayable } from '../rules/line';
import type { Move } from '../rules/move';
import { openRunMoves } from '../rules/open-run-moves';
import { play, preview, previewAll, type Reveal } from '../rules/play';
import { cardsOf, type Column, type Position, rowsLeft, tableCount, tableKey } from '../rules/position';
import { fits, liftsTogether } from '../rules/run';
import { type Option, optionsOn, search, type SearchGoal } from '../rules/search';
import { setOf } from '../rules/setup';
import { copiesOf } from '../rules/variant';

export type LaterColumns = readonly { readonly down: number; readonly up: readonly Card[] }[];

export interface ShownMove {
  readonly move: Move;
  /** As `append` takes them. */
  readonly shown: readonly Card[];
}

export const appendShown = (from: GameNode, line: readonly ShownMove[]): GameNode =>
  line.reduce((node, { move, shown }) => append(node, move, shown), from);

/** How much more a move still to make counts than one made. */
const GREED = 2;
/** Going on from the nearest table is quick, but can dwell on a false trail. A beam, tried next, leaves it behind. */
const BEST_FIRST = { tries: 30_000 };
const BEAM = { width: 80, tries: 100_000 };
/** The cards of a row that have since moved may have been dealt in any order, so this many orders are tried. */
const ROW_ORDERS = 24;

/** The items that are left when one is taken away for each of `taken`. */
export function without<T>(items: readonly T[], taken: readonly T[]): T[] {
  const left = [...items];
  for (const item of taken) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}

export const faceUpCards = ({ columns }: Position): Card[] => columns.flatMap(({ up }) => cardsOf(up));

/** The face-up cards, the sets, and the covered cards that are known. */
function knownCards(position: Position, covered: Column['down']): Card[] {
  const known = cardsOf(covered).filter((face) => face !== UNKNOWN);
  return [...faceUpCards(position), ...position.collected.flatMap(setOf), ...known];
}

/** Every choice of so many suits, in which one may repeat. */
const choicesOf = (suits: readonly Suit[], count: number): Suit[][] =>
  count === 0
    ? [[]]
    : suits.flatMap((suit, at) => choicesOf(suits.slice(at), count - 1).map((rest) => [suit, ...rest]));

/** The later table with each stock and sets that account for all its cards. As a rule there is one, or none. */
function* goalsFor(start: Position, later: LaterColumns): Generator<Position> {
  const { rules } = start;
  if (later.length !== start.columns.length) return;
  if (later.some(({ down }, at) => down > start.columns[at].down.length)) return;
  const columns = later.map(({ down, up }, at) => ({
    down: start.columns[at].down.slice(0, down),
    up: up.map((card) => ({ id: -1, card, seen: true })),
  }));
  const packs = rules.suits.flatMap(setOf).flatMap((card) => new Array<Card>(copiesOf(rules)).fill(card));
  const knownIn = (table: Position): Card[] =>
    knownCards(table, [...table.columns.flatMap(({ down }) => down), ...table.stock]);
  for (const rows of range(0, rowsLeft(start) + 1)) {
    const table = { ...start, columns, stock: start.stock.slice(rows * columns.length) };
    const sets = (tableCount(start) + start.stock.length - tableCount(table) - table.stock.length) / SET_SIZE;
    if (sets < 0 || !Number.isInteger(sets)) continue;
    for (const suits of choicesOf(rules.suits, sets)) {
      const goal = { ...table, collected: [...start.collected, ...suits] };
      if (without(knownIn(start), knownIn(goal)).length + without(knownIn(goal), packs).length === 0) yield goal;
    }
  }
}

/** Each face-up card with what it lies on, and the joins of the sets that have left. */
function footingsOf({ columns, collected }: Position): string[] {
  const footings = collected.flatMap((suit) => setOf(suit).map((card, at, set) => `${set[at + 1]}${card}`));
  for (const [column, { down, up }] of columns.entries())
    for (const [at, { card }] of up.entries()) footings.push((up[at - 1]?.card ?? `${column}/${down.length}`) + card);
  return footings;
}

/** The way from any table of the game to one goal. */
class Approach {
  private readonly goal: Position;
  private readonly footings = new Map<string, number>();
  /** In each column, the cards that no move can have put there, since they do not fit. Only a deal can. */
  private readonly breaks: number[][];

  constructor(goal: Position) {
    this.goal = goal;
    for (const footing of footingsOf(goal)) this.footings.set(footing, (this.footings.get(footing) ?? 0) + 1);
    this.breaks = goal.columns.map(({ up }) =>
      range(0, up.length).filter((at) => at > 0 && !fits(goal.rules, up[at - 1].card, up[at].card)),
    );
  }

  /** How many face-up cards of a column already lie as in the goal. */
  private inPlace({ columns }: Position, column: number): number {
    const [{ down, up }, wanted] = [columns[column], this.goal.columns[column]];
    let count = 0;
    if (down.length === wanted.down.length) while (up[count] && up[count].card === wanted.up[count]?.card) count++;
    return count;
  }

  private breaksLeft(position: Position, column: number): number[] {
    const inPlace = this.inPlace(position, column);
    return this.breaks[column].filter((at) => at >= inPlace);
  }

  private rowsToDeal = (position: Position): number => rowsLeft(position) - rowsLeft(this.goal);

  /** About how many moves are left. It is 0 only at the goal, and Infinity where that is out of reach. */
  distance(position: Position): number {
    const { rules, collected } = this.goal;
    const rows = this.rowsToDeal(position);
    if (rows < 0 || without(position.collected, collected).length > 0) return Infinity;
    let toClear = 0;
    for (const [column, { down, up }] of position.columns.entries()) {
      const turns = down.length - this.goal.columns[column].down.length;
      const inPlace = this.inPlace(position, column);
      const hasWrongFoot = turns === 0 && down.length > 0 && inPlace === 0;
      if (turns < 0 || hasWrongFoot || this.breaksLeft(position, column).length > rows) return Infinity;
      toClear += turns;
      for (let at = inPlace; at < up.length; at++)
        if (at === inPlace || !liftsTogether(rules, up[at - 1].card, up[at].card)) toClear++;
    }
    const lacking = new Map(this.footings);
    for (const footing of footingsOf(position))
      if (lacking.get(footing)) lacking.set(footing, lacking.get(footing)! - 1);
    return toClear + sum([...lacking.values()]);
  }

  /** The cards still to show, less those whose place in the goal says when they do. */
  private looseCards(position: Position): Card[] {
    const { goal } = this;
    const toShow = position.columns.flatMap(({ down }, column) => down.slice(goal.columns[column].down.length));
    toShow.push(...position.stock.slice(0, position.stock.length - goal.stock.length));
    const placed = goal.columns.flatMap(({ down, up }, column) => {
      const hidden = position.columns[column].down;
      // What lies on a face-down card is the card that turned there last.
      const foot = down.length > 0 && hidden.at(down.length)?.card === UNKNOWN ? [0] : [];
      return [...foot, ...this.breaksLeft(position, column)].flatMap((at) => up[at]?.card ?? []);
    });
    return without(without(knownCards(goal, []), knownCards(position, toShow)), placed);
  }

  /** Names the cards of a move: from their place in the goal where they can have stayed there, or else from `loose`. */
  private revealFrom(position: Position, move: Move, loose: readonly Card[]): Reveal {
    const staying = position.columns.map(({ up }, column) => {
      const next = this.goal.columns[column].up.at(up.length)?.card;
      if (move.kind !== 'deal' || !next || this.inPlace(position, column) < up.length) return undefined;
      if (this.breaks[column].includes(up.length)) return next;
      if (!loose.includes(next)) return undefined;
      loose = without(loose, [next]);
      return next;
    });
    const left = [...loose];
    return (piece, column) => {
      const { down, up } = this.goal.columns[column];
      const depth = position.columns[column].down.indexOf(piece);
      if (piece.card !== UNKNOWN) return piece.card;
      const placed = depth < 0 ? staying[column] : depth > 0 && depth === down.length && up.at(0)?.card;
      // With no card left the line is a wrong one, and any name will do.
      return placed || (left.shift() ?? 'KS');
    };
  }

  private canDeal(position: Position): boolean {
    const rows = this.rowsToDeal(position);
    const isReady = ({ up }: Column, column: number): boolean =>
      this.breaksLeft(position, column).length < rows || this.inPlace(position, column) === up.length;
    return rows > 0 && position.columns.every(isReady);
  }

  /** Makes moves of which only the last may show new cards, once for each likely naming of those. */
  optionsFor(start: Position, moves: readonly Move[]): Option[] {
    const [move, { position }] = [moves[moves.length - 1], previewAll(start, moves.slice(0, -1))];
    if (move.kind === 'deal' && !this.canDeal(position)) return [];
    const result = preview(position, move);
    if (!result.fresh) return [{ moves, result }];
    const loose = this.looseCards(position);
    const random = twister(1n);
    const orders =
      move.kind === 'deal'
        ? range(0, ROW_ORDERS).map(() => shuffled(loose, random))
        : [...new Set(loose)].map((card) => [card, ...without(loose, [card])]);
    return (orders.length > 0 ? orders : [[]]).map((order) => ({
      moves,
      // The cards are named, so the search may go on past them.
      result: { ...play(position, move, this.revealFrom(position, move, order)), fresh: false },
    }));
  }
}

function linesFrom(start: Position): (readonly Move[])[] {
  const carried = openRunMoves(start).filter(({ moves }) => moves.length > 1 && isPlayable({ start, moves }));
  return [...legalMoves(start).map((move) => [move]), ...carried.map(({ moves }) => moves)];
}

/** Undefined when none is found. `plans` are lines from the start that the player is likely to have followed. */
export function lineToLater(
  start: Position,
  later: LaterColumns,
  plans: readonly (readonly Move[])[] = [],
): ShownMove[] | undefined {
  for (const goal of goalsFor(start, later)) {
    const approach = new Approach(goal);
    if (tableKey(goal) === tableKey(start)) return [];
    const optionsAt = (position: Position): Option[] =>
      [...(position === start ? plans : []), ...linesFrom(position)].flatMap((moves) =>
        approach.optionsFor(position, moves),
      );
    const wanted: SearchGoal<Option> = {
      keyOf: tableKey,
      shortfall: ({ result }) => approach.distance(result.position),
      rank: ({ depth }, distance) => depth + GREED * distance,
    };
    let found = search(start, optionsAt, wanted, BEST_FIRST);
    if (found === 'unknown') found = search(start, optionsAt, wanted, BEAM);
    if (typeof found === 'string') continue;
    return optionsOn(found).flatMap(({ moves, result }) =>
      moves.map((move, at) => ({ move, shown: at === moves.length - 1 ? cardsOf(result.shown) : [] })),
    );
  }
  return undefined;
}
