import { codeOf, liesOn } from '../engine/search/coded-table';
import type { Card } from '../rules/card';
import { legalMoves } from '../rules/legal';
import type { Move } from '../rules/move';
import { play } from '../rules/play';
import type { Position } from '../rules/position';
import { EMPTY, Piles } from './piles';
import { States } from './states';

/** Its arrays double as they grow, so it may hold three times this for a moment. */
const MOST_BYTES = 140e6;
const MOST_PILES = 2e6;
const PER_STOCK_CARD = 3;

/** Tries every legal single move, tidiest table first. It drops nothing, so running out of tables proves a loss. */
export class CompleteSearch {
  private readonly start: Position;
  private readonly piles: Piles;
  private readonly states: States;
  private readonly deck: number[];
  /** A table is a pile number for each column, then the cards left in the stock. */
  private readonly next: Int32Array;
  private readonly waiting: number[][] = [];
  private tidiest = 0;
  private won = -1;

  constructor(start: Position) {
    this.start = start;
    this.piles = new Piles(start.rules);
    this.states = new States(start.columns.length + 1);
    this.deck = start.stock.map(({ card }) => codeOf(card as Card));
    this.next = new Int32Array(start.columns.length + 1);
    this.encode(start);
    this.admit(-1);
  }

  /** Goes on for so many tables. Gives a winning line, or `lost`, or `full` when memory is spent, or else nothing yet. */
  run(tables: number): Move[] | 'lost' | 'full' | undefined {
    for (let done = 0; done < tables && this.won < 0; done++) {
      while (this.tidiest < this.waiting.length && !this.waiting[this.tidiest]?.length) this.tidiest++;
      const index = this.waiting[this.tidiest]?.pop();
      if (index === undefined) return 'lost';
      this.expand(index);
    }
    if (this.won >= 0) return this.line();
    return this.states.bytes > MOST_BYTES || this.piles.count > MOST_PILES ? 'full' : undefined;
  }

  private encode({ columns, stock }: Position): void {
    this.next.set([...columns.map((column) => this.piles.of(column)), stock.length]);
  }

  /** Columns that no deal will reach are interchangeable, so they are kept in order. */
  private sortFreeColumns(): void {
    const { next } = this;
    const stock = next[next.length - 1];
    const first = stock > 0 && this.start.rules.dealSkipsEmpty ? next.length : stock;
    for (let column = first + 1; column < next.length - 1; column++) {
      const pile = next[column];
      let at = column;
      for (; at > first && next[at - 1] > pile; at--) next[at] = next[at - 1];
      next[at] = pile;
    }
  }

  private admit(parent: number): void {
    const { next } = this;
    this.sortFreeColumns();
    if (!this.states.add(next, parent)) return;
    let mess = next[next.length - 1] * PER_STOCK_CARD;
    for (let column = 0; column < next.length - 1; column++) mess += this.piles.mess[next[column]];
    if (mess === 0) this.won = this.states.count - 1;
    (this.waiting[mess] ??= []).push(this.states.count - 1);
    this.tidiest = Math.min(this.tidiest, mess);
  }

  private expand(index: number): void {
    const { piles, next } = this;
    const table = this.states.row(index);
    const columns = table.length - 1;
    for (let from = 0; from < columns; from++) {
      if (piles.hasSet(table[from])) {
        next.set(table);
        next[from] = piles.settled(piles.withoutSet(table[from]));
        this.admit(index);
      }
      const lifted: number[] = [];
      for (let rest = table[from]; lifted.length < piles.lifts[table[from]];) {
        const head = piles.top[rest];
        lifted.push(head);
        rest = piles.below[rest];
        for (let to = 0; to < columns; to++) {
          if (to === from || (table[to] !== EMPTY && !liesOn(piles.top[table[to]], head, this.start.rules.wraps)))
            continue;
          next.set(table);
          next[from] = piles.settled(rest);
          for (let at = lifted.length - 1; at >= 0; at--) next[to] = piles.on(next[to], lifted[at]);
          next[to] = piles.settled(next[to]);
          this.admit(index);
        }
      }
    }
    this.deal(table, index);
  }

  private deal(table: Int32Array, index: number): void {
    const { piles, next, deck } = this;
    const { dealOverEmpty, dealSkipsEmpty } = this.start.rules;
    const columns = table.length - 1;
    if (table[columns] === 0 || (!dealOverEmpty && table.includes(EMPTY))) return;
    next.set(table);
    const dealOn = (column: number): void =>
      void (next[column] = piles.settled(piles.on(next[column], deck[deck.length - next[columns]--])));
    for (let column = 0; column < columns && next[columns] > 0; column++)
      if (!dealSkipsEmpty || next[column] !== EMPTY) dealOn(column);
    if (next[columns] === table[columns]) dealOn(0);
    this.admit(index);
  }

  /** The tables were stored with their columns sorted, so the moves between them are found again by the rules. */
  private line(): Move[] {
    const path: number[] = [];
    for (let index = this.won; index > 0; index = this.states.parentOf(index)) path.push(index);
    let position = this.start;
    return path.reverse().map((index) => {
      const move = legalMoves(position).find((candidate) => {
        this.encode(play(position, candidate).position);
        this.sortFreeColumns();
        return this.states.row(index).every((value, at) => value === this.next[at]);
      });
      if (!move) throw new Error('The complete search made a move that the rules do not allow');
      position = play(position, move).position;
      return move;
    });
  }
}
