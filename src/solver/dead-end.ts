// Proves many tables lost at a glance, once the stock is gone. Every win needs a gap or a set first.
//
// Until then no card leaves the table, so it is enough to count the ranks that are exposed. Moving cards from one
// parent to another changes no count. Moving the head of a run off a card that is not its parent uses up one exposed
// parent, and exposes that card. Here any run lifts, whatever its suits, so all that the real game can uncover is
// uncovered. If that still clears no column and frees no whole suit, the table is lost.
import { SUIT_STRIDE } from '../engine/kernel/codes';
import { liesOn, rankIn } from '../engine/search/coded-table';
import { SET_SIZE } from '../rules/card';
import type { Rules } from '../rules/variant';
import { EMPTY, FACE_DOWN, type Stacks } from './stacks';

const WHOLE_SUIT = (1 << SET_SIZE) - 1;
/** Runs compete for parents, so the order matters. After trying this many moves it gives no verdict. */
const MOST_TRIES = 200;

export class DeadEndTest {
  private readonly stacks: Stacks;
  private readonly wraps: boolean;
  /** For each column, the rank of the parent that its top run needs, and what lies under that. */
  private readonly needs: Int32Array;
  private readonly unders: Int32Array;
  /** By rank. The last is the parent of a King that goes on nothing, and stays zero. */
  private readonly exposed = new Int32Array(SET_SIZE + 1);
  /** For each suit, a mask of the ranks in any run that was ever on top. */
  private readonly freed = new Int32Array(4);
  private tries = 0;

  constructor(stacks: Stacks, { columns, wraps }: Rules) {
    this.stacks = stacks;
    this.wraps = wraps;
    this.needs = new Int32Array(columns);
    this.unders = new Int32Array(columns);
  }

  /** `table` starts with the stack of each column. */
  isDead(table: Int32Array): boolean {
    this.exposed.fill(0);
    this.freed.fill(0);
    this.tries = 0;
    for (let column = 0; column < this.needs.length; column++) {
      if (table[column] === EMPTY) return false;
      this.uncover(column, table[column]);
    }
    return !this.canClearColumn(0) && !this.freed.includes(WHOLE_SUIT);
  }

  private codeOnTop(stack: number): number {
    return this.stacks.top[stack] % FACE_DOWN;
  }

  /** Face-down cards that happen to be in order count as a run too, which only makes the test kinder. */
  private uncover(column: number, stack: number): void {
    let head = this.codeOnTop(stack);
    let under = stack;
    this.exposed[rankIn(head)]++;
    do {
      head = this.codeOnTop(under);
      this.freed[Math.floor(head / SUIT_STRIDE)] |= 1 << rankIn(head);
      under = this.stacks.below[under];
    } while (under !== EMPTY && liesOn(this.codeOnTop(under), head, this.wraps));
    this.needs[column] = this.wraps ? (rankIn(head) + 1) % SET_SIZE : rankIn(head) + 1;
    this.unders[column] = under;
  }

  private columnsNeeding(parent: number): number {
    let columns = 0;
    for (let column = 0; column < this.needs.length; column++)
      if (this.needs[column] === parent) columns |= 1 << column;
    return columns;
  }

  /**
   * Runs that need different parents can move in either order. So a column whose move has been tried first is in the
   * mask `passedOver`, and is not tried again until a rival for its parent has moved.
   */
  private canClearColumn(passedOver: number): boolean {
    const { exposed, needs, unders } = this;
    let tried = passedOver;
    for (let column = 0; column < needs.length; column++) {
      const parent = needs[column];
      const under = unders[column];
      if (exposed[parent] === 0 || tried & (1 << column)) continue;
      this.tries++;
      if (under === EMPTY || this.tries > MOST_TRIES) return true;
      const rivals = this.columnsNeeding(parent);
      exposed[parent]--;
      this.uncover(column, under);
      if (this.canClearColumn(tried & ~rivals)) return true;
      exposed[rankIn(this.codeOnTop(under))]--;
      exposed[parent]++;
      needs[column] = parent;
      unders[column] = under;
      tried |= 1 << column;
    }
    return false;
  }
}
