// A column as the method sees it. A look meets thousands of tables, so each pile is made and counted only once.
import { LIFT_BITS, liesOn, liesOnOwnSuit, rankIn } from '../engine/search/coded-table';
import { SET_SIZE } from '../rules/card';
import type { Rules } from '../rules/variant';

/** What the piles of one table have in common. */
export interface Scoring {
  readonly rules: Rules;
  /** The points for the terms that look at one column at a time: those it always has, or those it gains by a home. */
  pointsIn(pile: Pile, forHome: boolean): number;
}

const NO_CARD = -1;
/** A suit run is long from its fifth card. */
export const SHORT_RUN = 4;

/** A mask of the rank that a card goes on. A King has none, unless ranks wrap. */
export const homeFor = (card: number, wraps: boolean): number =>
  rankIn(card) + 1 < SET_SIZE ? 2 << rankIn(card) : Number(wraps);

function mixed(key: number, code: number): number {
  const product = Math.imul(key ^ Math.imul(code + 1, 0x85ebca6b), 0xc2b2ae35);
  const spread = Math.imul(product ^ (product >>> 15), 0x27d4eb2f);
  return spread ^ (spread >>> 13);
}

/** One card, as the kernel's code, on a shorter pile. At the bottom is a pile with no face-up card. */
export class Pile {
  readonly hidden: number;
  readonly under: Pile;
  readonly card: number;
  /** Face-up cards. */
  readonly size: number = 0;
  /** The run at the exposed end: its cards, its blocks, and the cards of one suit that end it. */
  readonly run: number = 0;
  readonly blocks: number = 0;
  readonly suitRun: number = 0;
  /** Masks of ranks: the exposed card's, the one that the run's head goes on, and those in the run that carry a card. */
  readonly shows: number = 0;
  readonly needs: number = 0;
  readonly carriers: number = 0;
  readonly suitJoins: number = 0;
  readonly offSuitJoins: number = 0;
  readonly longRunCards: number = 0;
  /** A hash of the contents. The sum of them names a table, whatever the order of its columns. */
  readonly key: number;
  readonly points: number;
  readonly pointsForHome: number;
  private readonly scoring: Scoring;
  /** The piles that have been made by adding a card to this one, as a linked list. */
  private longer: Pile | undefined;
  private readonly sibling: Pile | undefined;

  private constructor(scoring: Scoring, hidden: number, under: Pile | undefined, card: number) {
    this.scoring = scoring;
    this.hidden = hidden;
    this.under = under ?? this;
    this.card = card;
    this.sibling = under?.longer;
    this.key = under ? mixed(under.key, card) : mixed(hidden + 1, NO_CARD);
    if (under) {
      const { wraps, lift } = scoring.rules;
      const joins = under.size > 0 && liesOn(under.card, card, wraps);
      const inSuit = joins && liesOnOwnSuit(under.card, card, wraps);
      this.size = under.size + 1;
      this.run = joins ? under.run + 1 : 1;
      this.blocks = joins ? under.blocks + Number(((under.card ^ card) & LIFT_BITS[lift]) !== 0) : 1;
      this.shows = 1 << rankIn(card);
      this.needs = joins ? under.needs : homeFor(card, wraps);
      this.carriers = joins ? under.carriers | under.shows : 0;
      this.suitRun = inSuit ? under.suitRun + 1 : 1;
      this.suitJoins = under.suitJoins + Number(inSuit);
      this.offSuitJoins = under.offSuitJoins + Number(joins && !inSuit);
      this.longRunCards = under.longRunCards + Number(this.suitRun > SHORT_RUN);
    }
    this.points = scoring.pointsIn(this, false);
    this.pointsForHome = scoring.pointsIn(this, true);
  }

  /** So many face-down cards, with none face up. */
  static bare(scoring: Scoring, hidden: number): Pile {
    return new Pile(scoring, hidden, undefined, NO_CARD);
  }

  with(card: number): Pile {
    for (let pile = this.longer; pile; pile = pile.sibling) if (pile.card === card) return pile;
    this.longer = new Pile(this.scoring, this.hidden, this, card);
    return this.longer;
  }

  /** With the last `count` cards of `source` on it. */
  withTail(source: Pile, count: number): Pile {
    return count === 0 ? this : this.withTail(source.under, count - 1).with(source.card);
  }

  without(count: number): Pile {
    return count === 0 ? this : this.under.without(count - 1);
  }

  withoutSets(): Pile {
    return this.suitRun < SET_SIZE ? this : this.without(SET_SIZE).withoutSets();
  }
}

export const isGap = ({ size, hidden }: Pile): boolean => size === 0 && hidden === 0;
