import { type Card, isRed, rankOf, SET_SIZE, suitOf } from './card';
import type { FaceUp, Position } from './position';
import type { Rules } from './variant';

/** May `child` lie on `parent`? */
export function fits(rules: Rules, parent: Card, child: Card): boolean {
  const drop = rankOf(parent) - rankOf(child);
  const isKingOnAce = drop === 1 - SET_SIZE;
  return drop === 1 || (rules.wraps && isKingOnAce);
}

export const isSuitJoin = (rules: Rules, parent: Card, child: Card): boolean =>
  fits(rules, parent, child) && suitOf(parent) === suitOf(child);

export function liftsTogether(rules: Rules, parent: Card, child: Card): boolean {
  if (!fits(rules, parent, child)) return false;
  if (rules.lift === 'suit') return suitOf(parent) === suitOf(child);
  return rules.lift === 'any' || isRed(parent) === isRed(child);
}

/** Whether two neighbouring cards belong together. */
type Link = (rules: Rules, parent: Card, child: Card) => boolean;

function tailLength(rules: Rules, up: readonly FaceUp[], linked: Link): number {
  let length = Math.min(1, up.length);
  while (length < up.length && linked(rules, up[up.length - length - 1].card, up[up.length - length].card)) length++;
  return length;
}

/** The run at the exposed end of a column, whatever its suits. */
export const runLength = (rules: Rules, up: readonly FaceUp[]): number => tailLength(rules, up, fits);
export const liftLength = (rules: Rules, up: readonly FaceUp[]): number => tailLength(rules, up, liftsTogether);
export const hasSet = (rules: Rules, up: readonly FaceUp[]): boolean =>
  up.length >= SET_SIZE && tailLength(rules, up, isSuitJoin) >= SET_SIZE;

/** Cuts cards wherever two neighbours are not `linked`. */
export function splitWhere(rules: Rules, up: readonly FaceUp[], linked: Link): FaceUp[][] {
  const parts: FaceUp[][] = [];
  up.forEach((piece, index) => {
    if (index > 0 && linked(rules, up[index - 1].card, piece.card)) parts[parts.length - 1].push(piece);
    else parts.push([piece]);
  });
  return parts;
}

export const runsOf = (rules: Rules, up: readonly FaceUp[]): FaceUp[][] => splitWhere(rules, up, fits);
/** The run in which a card lies. */
export const runHolding = ({ rules, columns }: Position, card: FaceUp): FaceUp[] =>
  columns.flatMap(({ up }) => runsOf(rules, up)).find((run) => run.some(({ id }) => id === card.id)) ?? [];
export const isMixed = (run: readonly FaceUp[]): boolean =>
  run.some((piece) => suitOf(piece.card) !== suitOf(run[0].card));

export interface Join {
  readonly column: number;
  readonly parent: FaceUp;
  readonly child: FaceUp;
  readonly suited: boolean;
}

export function joinsOf(position: Position): Join[] {
  const joins: Join[] = [];
  position.columns.forEach(({ up }, column) => {
    for (let index = 1; index < up.length; index++) {
      const [parent, child] = [up[index - 1], up[index]];
      if (!fits(position.rules, parent.card, child.card)) continue;
      joins.push({ column, parent, child, suited: suitOf(parent.card) === suitOf(child.card) });
    }
  });
  return joins;
}

export const suitJoinsOf = (position: Position): Join[] => joinsOf(position).filter(({ suited }) => suited);

/** How many there are, without making them, for a search that asks about every table. */
export function suitJoinCount({ rules, columns }: Position): number {
  let count = 0;
  for (const { up } of columns)
    for (let index = 1; index < up.length; index++) if (isSuitJoin(rules, up[index - 1].card, up[index].card)) count++;
  return count;
}

export const offSuitJoinsOf = (position: Position): Join[] => joinsOf(position).filter(({ suited }) => !suited);
