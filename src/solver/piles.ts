import { codeOf, liesOn, liesOnOwnSuit, LIFT_BITS } from '../engine/search/coded-table';
import { type Card, SET_SIZE } from '../rules/card';
import type { Column } from '../rules/position';
import type { Rules } from '../rules/variant';

export const EMPTY = 0;
const FACE_DOWN = 64;

/** Gives every column's contents a number: a card on the column below it. Equal contents get equal numbers. */
export class Piles {
  readonly below = [EMPTY];
  /** The top card's code. */
  readonly top = [FACE_DOWN];
  /** How many cards lift from the top. */
  readonly lifts = [0];
  /** A rough count of the work that it takes to clear. */
  readonly mess = [0];
  private readonly suitRun = [0];
  private readonly numbers = new Map<number, number>();
  private readonly rules: Rules;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  get count(): number {
    return this.below.length;
  }

  on(pile: number, code: number): number {
    const known = this.numbers.get(pile * 128 + code);
    if (known !== undefined) return known;
    const under = this.top[pile];
    const joined = (under | code) < FACE_DOWN && liesOn(under, code, this.rules.wraps);
    const suited = joined && liesOnOwnSuit(under, code, this.rules.wraps);
    this.numbers.set(pile * 128 + code, this.count);
    this.top.push(code);
    this.lifts.push(joined && ((under ^ code) & LIFT_BITS[this.rules.lift]) === 0 ? this.lifts[pile] + 1 : 1);
    this.suitRun.push(suited ? this.suitRun[pile] + 1 : 1);
    this.mess.push(this.mess[pile] + (suited ? 0 : joined ? 2 : code < FACE_DOWN ? 3 : 5));
    return this.below.push(pile) - 1;
  }

  of({ down, up }: Column): number {
    const codes = [...down.map(({ card }) => codeOf(card as Card) + FACE_DOWN), ...up.map(({ card }) => codeOf(card))];
    return codes.reduce((pile, code) => this.on(pile, code), EMPTY);
  }

  hasSet(pile: number): boolean {
    return this.suitRun[pile] >= SET_SIZE;
  }

  withoutSet(pile: number): number {
    let rest = pile;
    for (let taken = 0; taken < SET_SIZE; taken++) rest = this.below[rest];
    return rest;
  }

  /** After sets have left by themselves and an uncovered card has turned. */
  settled(pile: number): number {
    let rest = pile;
    while (this.rules.collect === 'auto' && this.hasSet(rest)) rest = this.withoutSet(rest);
    return rest !== EMPTY && this.top[rest] >= FACE_DOWN ? this.on(this.below[rest], this.top[rest] - FACE_DOWN) : rest;
  }
}
