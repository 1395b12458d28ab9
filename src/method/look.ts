// One look: every table within sight, with its count. It makes its own run moves, on piles: those of the rules are too
// slow, and the kernel's need a network. The room that it claims must never exceed what `carry` in the rules can do.
import { SUIT_BITS } from '../engine/kernel/codes';
import { rankIn, type RunMove } from '../engine/search/coded-table';
import { SET_SIZE } from '../rules/card';
import type { Position } from '../rules/position';
import type { Rules } from '../rules/variant';
import { type Counted, Counter } from './count';
import type { Weights } from './method';
import { homeFor, isGap, type Pile } from './pile';

/** A look takes the nearest tables first, and goes on from no more of them once it has this many. */
export const MOST_TABLES = 3000;
/** A carry of more blocks than this, or a swap of more than half as many, is too long to read as one run move. */
const MOST_BLOCKS = 8;

/** A table, with the run move that led to it from its parent. */
export interface Table extends RunMove, Counted {
  readonly parent: Table | undefined;
  readonly depth: number;
  readonly key: number;
  readonly collects: boolean;
}

export const runMovesTo = (table: Table): Table[] => (table.parent ? [...runMovesTo(table.parent), table] : []);

/** Where a run may go that is taken off its own suit. It may always go onto its own suit again. */
export interface Splits {
  readonly ontoCards: boolean;
  readonly intoGaps: boolean;
}

const firstOf = (mask: number): number => 31 - Math.clz32(mask & -mask);
const joinOf = (under: Pile, head: Pile): number => Number(((under.card ^ head.card) & SUIT_BITS) === 0);

/** The keys of the tables met, as a hash table with open addressing. A `Set` would double the time of a look. */
const met = new Int32Array(1 << 15);

function isNew(key: number): boolean {
  let slot = (key >>> 8) & (met.length - 1);
  for (; met[slot] !== 0; slot = (slot + 1) & (met.length - 1)) if (met[slot] === key) return false;
  met[slot] = key;
  return true;
}

/** Looks from the positions of one game, and keeps the piles that it meets for the next look. */
export class Looker {
  private readonly counter: Counter;
  private readonly splits: Splits;
  private tables: Table[] = [];
  /** For each rank, a mask of the columns that end in it, on the table in hand. */
  private readonly endingIn = new Int32Array(16);

  constructor(rules: Rules, weights: Weights, splits: Splits) {
    this.counter = new Counter(rules, weights);
    this.splits = splits;
  }

  /** The table that it starts from, and then the others, fewest run moves first. */
  look(position: Position, sight: number): Table[] {
    const piles = this.counter.pilesOf(position);
    const key = piles.reduce((total, pile) => (total + pile.key) | 0, 0);
    this.tables = [];
    met.fill(0);
    isNew(key);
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
    const { points, gaps, showing, turns } = this.counter.count(piles, sets);
    const depth = parent ? parent.depth + 1 : 0;
    this.tables.push({
      parent,
      depth,
      piles,
      key,
      points,
      gaps,
      showing,
      turns,
      collects: sets > 0,
      from,
      to,
      count,
      back,
    });
  }

  /** `source` and `target` are what the move leaves in its two columns. */
  private move(parent: Table, from: number, to: number, count: number, back: number, source: Pile, target: Pile): void {
    const left = source.withoutSets();
    const landed = target.withoutSets();
    const key = (parent.key - parent.piles[from].key - parent.piles[to].key + left.key + landed.key) | 0;
    if (!isNew(key)) return;
    const sets = (source.size + target.size - left.size - landed.size) / SET_SIZE;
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
      // With no gap, a tail can wait only on a spare card.
      const carriers = gap ? piles[from].carriers : piles[from].carriers & table.showing;
      for (let to = from + 1; carriers && to < piles.length; to++) {
        for (let ranks = carriers & piles[to].carriers; ranks; ranks &= ranks - 1)
          this.swap(table, from, to, firstOf(ranks));
      }
    }
  }

  private carry(table: Table, from: number, gap: number): void {
    const pile = table.piles[from];
    const others = ~(1 << from);
    // Spare cards cut a run into loads. Each gap doubles the blocks that one load may have.
    const room = 1 << table.gaps;
    let load = 1;
    let heaviest = 1;
    for (let count = 1, head = pile; count <= Math.min(pile.run, SET_SIZE); count++, head = head.under) {
      const rest = head.under;
      const splits = head.suitRun > 1;
      let targets = 0;
      const home = homeFor(head.card, this.counter.rules.wraps);
      if (home & table.showing) targets = this.endingIn[firstOf(home)] & others;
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

  /** Swaps the tails that lie on two cards of this rank. */
  private swap(table: Table, from: number, to: number, rank: number): void {
    const one = table.piles[from];
    const other = table.piles[to];
    const count = (rank - rankIn(one.card) + SET_SIZE) % SET_SIZE;
    const back = (rank - rankIn(other.card) + SET_SIZE) % SET_SIZE;
    if (count === 0 || back === 0) return;
    const head = one.without(count - 1);
    const otherHead = other.without(back - 1);
    const joins = joinOf(head.under, head) + joinOf(otherHead.under, otherHead);
    if (joinOf(head.under, otherHead) + joinOf(otherHead.under, head) < joins && !this.splits.ontoCards) return;
    // One tail waits on a spare card, or takes up a gap, while the other takes its place.
    const room = (1 << table.gaps) >> (this.endingIn[rank] ? 0 : 1);
    const blocks = 1 + Math.max(one.blocks - head.blocks, other.blocks - otherHead.blocks);
    if (blocks > Math.min(room, MOST_BLOCKS / 2)) return;
    const source = head.under.withTail(other, back);
    const target = otherHead.under.withTail(one, count);
    // A set ends the line, so the tail that completes one moves last.
    if (source.suitRun >= SET_SIZE) this.move(table, to, from, back, count, target, source);
    else this.move(table, from, to, count, back, source, target);
  }
}
