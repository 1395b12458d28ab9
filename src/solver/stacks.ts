import { codeOf, LIFT_BITS, liesOn, liesOnOwnSuit } from '../engine/search/coded-table';
import { type Card, SET_SIZE } from '../rules/card';
import type { Column } from '../rules/position';
import type { Rules } from '../rules/variant';

/** The stack with no card. */
export const EMPTY = 0;
/** Added to the code of a card that is face down. */
export const FACE_DOWN = 64;
const CODES = 2 * FACE_DOWN;

// What one card adds to a stack's mess.
const MESS_OF_OFF_SUIT_JOIN = 2;
const MESS_OF_BREAK = 3;
const MESS_OF_FACE_DOWN = 5;

/**
 * Numbers the contents of columns, so that a table is a few numbers. A stack is a card on a smaller stack, and equal
 * contents get equal numbers. Each array is indexed by that number.
 */
export class Stacks {
  readonly below = [EMPTY];
  /** The top card's code. */
  readonly top = [FACE_DOWN];
  /** How many cards lift from the top. */
  readonly lifts = [0];
  /** A rough count of the work that it takes to clear. */
  readonly mess = [0];
  /** The stack of its face-down cards, and the stack under its top run. */
  readonly hidden = [EMPTY];
  readonly floor = [EMPTY];
  private readonly suitRun = [0];
  private readonly numbers = new Map<number, number>();
  private readonly rules: Rules;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  get count(): number {
    return this.below.length;
  }

  /** The stack that this card makes on that one. */
  with(stack: number, code: number): number {
    return this.numbers.get(stack * CODES + code) ?? this.add(stack, code);
  }

  private add(stack: number, code: number): number {
    const { wraps, lift } = this.rules;
    const number = this.count;
    const under = this.top[stack];
    const joined = under < FACE_DOWN && code < FACE_DOWN && liesOn(under, code, wraps);
    const suited = joined && liesOnOwnSuit(under, code, wraps);
    const liftsWithIt = joined && ((under ^ code) & LIFT_BITS[lift]) === 0;
    this.numbers.set(stack * CODES + code, number);
    this.below.push(stack);
    this.top.push(code);
    this.lifts.push(liftsWithIt ? this.lifts[stack] + 1 : 1);
    this.suitRun.push(suited ? this.suitRun[stack] + 1 : 1);
    this.hidden.push(code < FACE_DOWN ? this.hidden[stack] : number);
    this.floor.push(joined ? this.floor[stack] : stack);
    this.mess.push(this.mess[stack] + messOfCard(code, joined, suited));
    return number;
  }

  of({ down, up }: Column): number {
    const codes = [...down.map(({ card }) => codeOf(card as Card) + FACE_DOWN), ...up.map(({ card }) => codeOf(card))];
    return codes.reduce((stack, code) => this.with(stack, code), EMPTY);
  }

  endsInSet(stack: number): boolean {
    return this.suitRun[stack] >= SET_SIZE;
  }

  withoutSet(stack: number): number {
    let rest = stack;
    for (let taken = 0; taken < SET_SIZE; taken++) rest = this.below[rest];
    return rest;
  }

  /** After sets have left by themselves and an uncovered card has turned. */
  settled(stack: number): number {
    let rest = stack;
    while (this.rules.collect === 'auto' && this.endsInSet(rest)) rest = this.withoutSet(rest);
    const turns = rest !== EMPTY && this.top[rest] >= FACE_DOWN;
    return turns ? this.with(this.below[rest], this.top[rest] - FACE_DOWN) : rest;
  }
}

function messOfCard(code: number, joined: boolean, suited: boolean): number {
  if (suited) return 0;
  if (joined) return MESS_OF_OFF_SUIT_JOIN;
  return code < FACE_DOWN ? MESS_OF_BREAK : MESS_OF_FACE_DOWN;
}
