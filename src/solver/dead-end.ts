// Proves many tables lost at a glance, once the stock is gone. It plays a kinder game, in which the cards of the top
// runs can be rearranged at will, and asks whether a whole suit could ever get into them. If not, no set can be made.
//
// In that game only one kind of move matters: taking the head of a top run off the card that it covers. The head then
// needs a place like any other card of a top run: on a parent of its own, or in a column that covers nothing. What
// does not lift with the head must lie elsewhere at that moment. So it is enough to count ranks, and a table is just
// how far each column has been dug.
import { SUIT_STRIDE } from '../engine/kernel/codes';
import { LIFT_BITS, liesOn, rankIn } from '../engine/search/coded-table';
import { SET_SIZE } from '../rules/card';
import type { Rules } from '../rules/variant';
import { RowSet } from './row-set';
import { EMPTY, FACE_DOWN, type Stacks } from './stacks';

const SUITS = 4;
const WHOLE_SUIT = (1 << SET_SIZE) - 1;
/** After so many tables of the kinder game it stops, and does not call the table lost. */
const MOST_TRIES = 2000;
const MOST_REMEMBERED = 400_000;
const [LOST, NOT_LOST] = [0, 1];

export class DeadEndTest {
  private readonly stacks: Stacks;
  private readonly wraps: boolean;
  private readonly liftBits: number;
  /** For each column, the stack that ends in the head of its top run. It is empty if the run covers nothing. */
  private readonly bases: Int32Array;
  /** The cards of the top runs, by rank. The last is the parent of a King that goes on nothing, and stays zero. */
  private readonly uncovered = new Int32Array(SET_SIZE + 1);
  /** Those of them that need a place, which is all but the heads that cover a card. */
  private readonly loose = new Int32Array(SET_SIZE);
  /** For each suit, a mask of its ranks in the top runs. */
  private readonly suits = new Int32Array(SUITS);
  private uncoveredCount = 0;
  private readonly key: Int32Array;
  private verdicts: RowSet;
  private tries = 0;

  constructor(stacks: Stacks, { columns, wraps, lift }: Rules) {
    this.liftBits = LIFT_BITS[lift];
    this.stacks = stacks;
    this.wraps = wraps;
    this.bases = new Int32Array(columns);
    this.key = new Int32Array(columns + SUITS + 1);
    this.verdicts = new RowSet(this.key.length);
  }

  /** `table` starts with the stack of each column. */
  isDead(table: Int32Array): boolean {
    if (this.verdicts.count > MOST_REMEMBERED) this.verdicts = new RowSet(this.key.length);
    this.uncovered.fill(0);
    this.loose.fill(0);
    this.suits.fill(0);
    this.uncoveredCount = 0;
    this.tries = 0;
    for (let column = 0; column < this.bases.length; column++) this.bases[column] = this.countRun(table[column], 1);
    return this.uncoveredCount > 0 && this.isLost();
  }

  private codeOnTop(stack: number): number {
    return this.stacks.top[stack] % FACE_DOWN;
  }

  /**
   * Adds a stack's top run to the counts, or with a step of -1 takes it out again, and gives the stack's base.
   * Face-down cards that happen to be in order count as a run too, which only makes the test kinder.
   */
  private countRun(stack: number, step: 1 | -1): number {
    for (let at = stack; at !== EMPTY; at = this.stacks.below[at]) {
      const code = this.codeOnTop(at);
      const under = this.stacks.below[at];
      this.uncovered[rankIn(code)] += step;
      this.uncoveredCount += step;
      if (step === 1) this.suits[Math.floor(code / SUIT_STRIDE)] |= 1 << rankIn(code);
      if (under !== EMPTY && !liesOn(this.codeOnTop(under), code, this.wraps)) return at;
      this.loose[rankIn(code)] += step;
    }
    return EMPTY;
  }

  private parentsOf(rank: number): number {
    return this.uncovered[this.wraps ? (rank + 1) % SET_SIZE : rank + 1];
  }

  /** The columns that cover nothing, less those that cards with no parent must have. */
  private spareColumns(): number {
    let spare = 0;
    for (const base of this.bases) if (base === EMPTY) spare++;
    for (let rank = 0; rank < SET_SIZE; rank++) spare -= Math.max(0, this.loose[rank] - this.parentsOf(rank));
    return spare;
  }

  /** The bases in order, the suits, and the number of cards in the top runs, which tells how many sets have gone. */
  private currentKey(): Int32Array {
    const { key, bases } = this;
    for (let column = 0; column < bases.length; column++) {
      let at = column;
      for (; at > 0 && key[at - 1] > bases[column]; at--) key[at] = key[at - 1];
      key[at] = bases[column];
    }
    for (let suit = 0; suit < SUITS; suit++) key[bases.length + suit] = this.suits[suit];
    key[bases.length + SUITS] = this.uncoveredCount;
    return key;
  }

  private isLost(): boolean {
    if (this.suits.includes(WHOLE_SUIT)) return false;
    const known = this.verdicts.noteBeside(this.currentKey());
    if (known !== undefined) return known === LOST;
    this.tries++;
    const lost = this.tries <= MOST_TRIES && this.isEveryDigLost();
    this.verdicts.add(this.currentKey(), lost ? LOST : NOT_LOST);
    return lost;
  }

  /** A mask of the ranks in the top runs that could lift together with this card. */
  private ranksLiftingWith(code: number): number {
    let ranks = 0;
    for (let suit = 0; suit < SUITS; suit++)
      if ((((suit * SUIT_STRIDE) ^ code) & this.liftBits) === 0) ranks |= this.suits[suit];
    return ranks;
  }

  /** Whether the cards that lift with this head could end somewhere, with no parent wanted for the next rank down. */
  private canBeBared(head: number): boolean {
    const lifting = this.ranksLiftingWith(head);
    for (let end = rankIn(head); lifting & (1 << end); end--)
      if (end === 0 || this.loose[end - 1] < this.uncovered[end]) return true;
    return false;
  }

  /** The head needs a place, and so does any card on it that does not lift with it. */
  private canDig(head: number, spareColumns: number): boolean {
    const hasParent = this.loose[rankIn(head)] < this.parentsOf(rankIn(head));
    const stillSpare = hasParent ? spareColumns : spareColumns - 1;
    return stillSpare > 0 || (stillSpare === 0 && this.canBeBared(head));
  }

  private isEveryDigLost(): boolean {
    const spareColumns = this.spareColumns();
    for (let column = 0; column < this.bases.length; column++) {
      if (this.bases[column] === EMPTY) continue;
      const head = this.codeOnTop(this.bases[column]);
      if (this.canDig(head, spareColumns) && !this.isLostAfterDigging(column, rankIn(head))) return false;
    }
    return true;
  }

  /** Takes the head, which has this rank, off the column, judges that table, and puts everything back. */
  private isLostAfterDigging(column: number, rank: number): boolean {
    const { bases, loose, suits } = this;
    const base = bases[column];
    const under = this.stacks.below[base];
    const suitsBefore = [suits[0], suits[1], suits[2], suits[3]];
    loose[rank]++;
    bases[column] = this.countRun(under, 1);
    const lost = this.isLost();
    this.countRun(under, -1);
    bases[column] = base;
    loose[rank]--;
    suits.set(suitsBefore);
    return lost;
  }
}
