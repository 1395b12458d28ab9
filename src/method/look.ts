// One look: every table within sight, with its count. Its run moves are those of `rules/open-run-moves.ts`, made on
// piles because a look must take well under a millisecond. The room that it claims must never exceed what `carry` can do.
import { rankIn, type RunMove } from '../engine/search/coded-table';
import { SET_SIZE } from '../rules/card';
import { type Position, tableCount } from '../rules/position';
import { Counter } from './count';
import type { Weights } from './method';
import { isGap, isTurning, type Pile } from './pile';
import { rankAbove } from './terms';

/** A look takes the nearest tables first, and goes on from no more of them once it has this many. */
export const MOST_TABLES = 2000;
/** A carry of more blocks than this, or a swap of more than half as many, is too long to read as one run move. */
const MOST_BLOCKS = 8;

/** A table, with the run move that led to it from its parent. */
export interface Table extends RunMove {
  readonly parent: Table | undefined;
  readonly depth: number;
  readonly piles: readonly Pile[];
  readonly key: number;
  readonly points: number;
  readonly gaps: number;
  readonly turns: boolean;
  readonly collects: boolean;
}

export const runMovesTo = (table: Table): Table[] => (table.parent ? [...runMovesTo(table.parent), table] : []);

/** Where a run may go that is taken off its own suit. It may always go onto its own suit again. */
export interface Splits {
  readonly ontoCards: boolean;
  readonly intoGaps: boolean;
}

const firstOf = (columns: number): number => 31 - Math.clz32(columns & -columns);
const joinOf = (under: Pile, head: Pile): number => Number(under.with(head.card).suitRun > 1);

/** Looks from one position, or from tables that follow it with no card shown and no set collected. */
export class Looker {
  private readonly position: Position;
  private readonly counter: Counter;
  private readonly splits: Splits;
  private tables: Table[] = [];
  private met = new Set<number>();
  /** For each rank, a mask of the columns that end in it, on the table in hand. */
  private readonly endingIn = new Int32Array(16);

  constructor(position: Position, weights: Weights, splits: Splits) {
    this.position = position;
    this.counter = new Counter(position.rules, weights);
    this.splits = splits;
  }

  /** The table that it starts from, and then the others, fewest run moves first. */
  look(sight: number, piles: readonly Pile[] = this.counter.pilesOf(this.position)): Table[] {
    const key = piles.reduce((total, pile) => (total + pile.key) | 0, 0);
    this.tables = [];
    this.met = new Set([key]);
    this.add(undefined, piles, key, 0, 0, 0, 0, 0);
    for (const table of this.tables) {
      if (table.depth === sight || this.tables.length >= MOST_TABLES) break;
      if (!table.turns && !table.collects) this.goOnFrom(table);
    }
    return this.tables;
  }

  private add(
    parent: Table | undefined,
    piles: readonly Pile[],
    key: number,
    sets: number,
    from: number,
    to: number,
    count: number,
    back: number,
  ): void {
    let [gaps, turns] = [0, false];
    for (const pile of piles) {
      if (isGap(pile)) gaps++;
      turns ||= isTurning(pile);
    }
    const points = this.counter.count(piles, sets);
    const depth = parent ? parent.depth + 1 : 0;
    this.tables.push({ parent, depth, piles, key, points, gaps, turns, collects: sets > 0, from, to, count, back });
  }

  /** Whether collecting these sets leaves too few cards for the stock ever to be dealt. */
  private strands(sets: number): boolean {
    const { stock, rules, columns } = this.position;
    return stock.length > 0 && !rules.dealOverEmpty && tableCount(this.position) - sets * SET_SIZE < columns.length;
  }

  /** `source` and `target` are what the move leaves in its two columns. */
  private move(parent: Table, from: number, to: number, count: number, back: number, source: Pile, target: Pile): void {
    const [left, landed] = [source.withoutSets(), target.withoutSets()];
    const key = (parent.key - parent.piles[from].key - parent.piles[to].key + left.key + landed.key) | 0;
    if (this.met.size === this.met.add(key).size) return;
    const sets = (source.size + target.size - left.size - landed.size) / SET_SIZE;
    if (sets > 0 && this.strands(sets)) return;
    const piles = parent.piles.slice();
    piles[from] = left;
    piles[to] = landed;
    this.add(parent, piles, key, sets, from, to, count, back);
  }

  private goOnFrom(table: Table): void {
    const { piles } = table;
    this.endingIn.fill(0);
    for (let at = 0; at < piles.length; at++) if (piles[at].size > 0) this.endingIn[rankIn(piles[at].card)] |= 1 << at;
    // Gaps are all alike, so the first will do.
    const gap = table.gaps > 0 ? 1 << piles.findIndex(isGap) : 0;
    for (let from = 0; from < piles.length; from++) this.carry(table, from, gap);
    for (let from = 0; from < piles.length; from++) {
      if (piles[from].run > 1) for (let to = from + 1; to < piles.length; to++) this.swap(table, from, to);
    }
  }

  private carry(table: Table, from: number, gap: number): void {
    const pile = table.piles[from];
    const others = ~(1 << from);
    // Spare cards cut a run into loads. Each gap doubles the blocks that one load may have.
    const room = 1 << table.gaps;
    let [load, heaviest] = [1, 1];
    for (let count = 1, head = pile; count <= Math.min(pile.run, SET_SIZE); count++, head = head.under) {
      const rest = head.under;
      const splits = head.suitRun > 1;
      let targets = this.endingIn[rankAbove(rankIn(head.card), this.position.rules)] & others;
      // The gap that a run goes to cannot also help to carry it.
      if (heaviest * 2 <= room && !isGap(rest) && (!splits || this.splits.intoGaps)) targets |= gap;
      for (; targets; targets &= targets - 1) {
        const to = firstOf(targets);
        const target = table.piles[to];
        if (splits && !this.splits.ontoCards && target.size > 0 && !joinOf(target, head)) continue;
        this.move(table, from, to, count, 0, rest, target.withTail(pile, count));
      }
      if (rest.blocks === head.blocks) continue;
      load = this.endingIn[rankIn(rest.card)] & others ? 1 : load + 1;
      heaviest = Math.max(heaviest, load);
      if (heaviest > room || pile.blocks - rest.blocks >= MOST_BLOCKS) return;
    }
  }

  /** Swaps that gain a suit join: one tail waits in a gap or on a spare card while the other takes its place. */
  private swap(table: Table, from: number, to: number): void {
    const [one, other] = [table.piles[from], table.piles[to]];
    if (other.run < 2 || (one.offSuitJoins === 0 && other.offSuitJoins === 0)) return;
    for (let count = 1, head = one; count < Math.min(one.run, SET_SIZE); count++, head = head.under) {
      const back = ((rankIn(head.card) - rankIn(other.card) + SET_SIZE) % SET_SIZE) + 1;
      if (back >= Math.min(other.run, SET_SIZE)) continue;
      const room = this.endingIn[rankIn(head.under.card)] ? 1 << table.gaps : (1 << table.gaps) >> 1;
      const otherHead = other.without(back - 1);
      const blocks = 1 + Math.max(one.blocks - head.blocks, other.blocks - otherHead.blocks);
      if (blocks > Math.min(room, MOST_BLOCKS / 2)) continue;
      const joins = Number(head.suitRun > 1) + Number(otherHead.suitRun > 1);
      if (joinOf(head.under, otherHead) + joinOf(otherHead.under, head) <= joins) continue;
      const [source, target] = [head.under.withTail(other, back), otherHead.under.withTail(one, count)];
      // A set ends the line, so the tail that completes one moves last.
      if (source.suitRun >= SET_SIZE) this.move(table, to, from, back, count, target, source);
      else this.move(table, from, to, count, back, source, target);
    }
  }
}
