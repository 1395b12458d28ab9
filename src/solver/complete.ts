import { codeOf, liesOn } from '../engine/search/coded-table';
import type { Card } from '../rules/card';
import { legalMoves } from '../rules/legal';
import type { Move } from '../rules/move';
import { play } from '../rules/play';
import type { Position } from '../rules/position';
import { DeadEndTest } from './dead-end';
import { RowSet } from './row-set';
import { EMPTY, Stacks } from './stacks';
import { Waiting } from './waiting';

/** What a spell of searching came to. */
export type SearchResult =
  | { readonly kind: 'win'; readonly moves: Move[] }
  /** Every table has been tried. */
  | { readonly kind: 'loss' }
  /** This search can go no further, and has proved nothing. */
  | { readonly kind: 'spent' }
  | { readonly kind: 'nothing-yet' };

/** Its arrays double as they grow, so it may hold three times this for a moment. */
const MOST_BYTES = 140e6;
const MOST_STACKS = 2e6;
const NO_TABLE = -1;

/**
 * Tries every legal single move. It drops only tables that are proved dead, so running out of
 * tables proves a loss. A table is a stack for each column, and then the number of cards in the stock.
 */
export class CompleteSearch {
  private readonly start: Position;
  private readonly columns: number;
  private readonly deck: number[];
  private readonly stacks: Stacks;
  private readonly deadEnds: DeadEndTest;
  /** Beside each table is the index of the one that led to it. */
  private readonly met: RowSet;
  /** The table that is being expanded, and the one that is being made from it. */
  private readonly table: Int32Array;
  private readonly next: Int32Array;
  private readonly waiting: Waiting;
  private won = NO_TABLE;

  constructor(start: Position) {
    this.start = start;
    this.columns = start.columns.length;
    this.deck = start.stock.map(({ card }) => codeOf(card as Card));
    this.stacks = new Stacks(start.rules);
    this.deadEnds = new DeadEndTest(this.stacks, start.rules);
    this.waiting = new Waiting(this.stacks);
    this.met = new RowSet(this.columns + 1);
    this.table = new Int32Array(this.columns + 1);
    this.next = new Int32Array(this.columns + 1);
    this.setNext(start);
    this.admitNext(NO_TABLE);
  }

  /** Goes on for so many tables. */
  run(tables: number): SearchResult {
    for (let done = 0; done < tables && this.won === NO_TABLE; done++) {
      const index = this.waiting.take(this.tableAt);
      if (index === undefined) return { kind: 'loss' };
      this.expand(index);
    }
    if (this.won !== NO_TABLE) return { kind: 'win', moves: this.winningLine() };
    const isFull = this.met.bytes > MOST_BYTES || this.stacks.count > MOST_STACKS;
    return { kind: isFull ? 'spent' : 'nothing-yet' };
  }

  private readonly tableAt = (index: number): Int32Array => {
    this.met.copyRow(index, this.table);
    return this.table;
  };

  private setNext({ columns, stock }: Position): void {
    this.next.set([...columns.map((column) => this.stacks.of(column)), stock.length]);
  }

  /** Columns that no deal will reach are interchangeable, so they are kept in order. */
  private sortFreeColumns(): void {
    const { next, columns } = this;
    const stock = next[columns];
    const firstFree = stock > 0 && this.start.rules.dealSkipsEmpty ? columns : stock;
    for (let column = firstFree + 1; column < columns; column++) {
      const stack = next[column];
      let at = column;
      for (; at > firstFree && next[at - 1] > stack; at--) next[at] = next[at - 1];
      next[at] = stack;
    }
  }

  private admitNext(parent: number): void {
    const { next, columns } = this;
    if (next[columns] === 0 && this.deadEnds.isDead(next)) return;
    this.sortFreeColumns();
    const isNew = this.met.add(next, parent);
    if (!isNew) return;
    const index = this.met.count - 1;
    const isClear = next[columns] === 0 && next.every((stack) => stack === EMPTY);
    if (isClear) this.won = index;
    this.waiting.add(index, next);
  }

  private resetNext(): void {
    for (let at = 0; at <= this.columns; at++) this.next[at] = this.table[at];
  }

  private expand(index: number): void {
    this.met.copyRow(index, this.table);
    for (let from = 0; from < this.columns; from++) {
      this.tryCollect(index, from);
      this.tryShifts(index, from);
    }
    this.tryDeal(index);
  }

  private tryCollect(index: number, column: number): void {
    const { stacks, table, next } = this;
    if (!stacks.endsInSet(table[column])) return;
    this.resetNext();
    next[column] = stacks.settled(stacks.withoutSet(table[column]));
    this.admitNext(index);
  }

  private tryShifts(index: number, from: number): void {
    const { stacks, table, next } = this;
    const { wraps } = this.start.rules;
    const lifted: number[] = [];
    let rest = table[from];
    while (lifted.length < stacks.lifts[table[from]]) {
      const head = stacks.top[rest];
      lifted.push(head);
      rest = stacks.below[rest];
      for (let to = 0; to < this.columns; to++) {
        const fits = table[to] === EMPTY || liesOn(stacks.top[table[to]], head, wraps);
        if (to === from || !fits) continue;
        let target = table[to];
        for (let at = lifted.length - 1; at >= 0; at--) target = stacks.with(target, lifted[at]);
        this.resetNext();
        next[from] = stacks.settled(rest);
        next[to] = stacks.settled(target);
        this.admitNext(index);
      }
    }
  }

  private tryDeal(index: number): void {
    const { table, next, columns } = this;
    const { dealOverEmpty, dealSkipsEmpty } = this.start.rules;
    if (table[columns] === 0 || (!dealOverEmpty && table.includes(EMPTY))) return;
    this.resetNext();
    for (let column = 0; column < columns && next[columns] > 0; column++)
      if (!dealSkipsEmpty || next[column] !== EMPTY) this.dealOn(column);
    const everyColumnWasSkipped = next[columns] === table[columns];
    if (everyColumnWasSkipped) this.dealOn(0);
    this.admitNext(index);
  }

  private dealOn(column: number): void {
    const { stacks, next, deck, columns } = this;
    const card = deck[deck.length - next[columns]];
    next[columns]--;
    next[column] = stacks.settled(stacks.with(next[column], card));
  }

  /** The tables were stored with their columns sorted, so the moves between them are found again by the rules. */
  private winningLine(): Move[] {
    const path: number[] = [];
    for (let index = this.won; index > 0; index = this.met.noteAt(index)) path.push(index);
    let position = this.start;
    return path.reverse().map((index) => {
      this.met.copyRow(index, this.table);
      const move = legalMoves(position).find((candidate) => {
        this.setNext(play(position, candidate).position);
        this.sortFreeColumns();
        return this.table.every((value, at) => value === this.next[at]);
      });
      if (!move) throw new Error('The complete search made a move that the rules do not allow');
      position = play(position, move).position;
      return move;
    });
  }
}
