// Follows a trap through the rest of the game, to where it hurts and to where it is undone.
import type { GameNode } from '../game/tree';
import { carry } from '../rules/carry';
import { hasJoin } from '../rules/effect';
import { shift } from '../rules/move';
import { cardsLifted, exposedCards, type FaceUp, locate, type Position } from '../rules/position';
import { fits, isSuitJoin, type Join, liftLength, runLength, suitJoinsOf } from '../rules/run';

/** A move that the join was in the way of. `move` counts from 1, and is the one that the player had to make then. */
export interface Hurt {
  readonly move: number;
  readonly card: FaceUp;
  readonly home: FaceUp;
}

export interface TrapSequel {
  readonly hurt?: Hurt;
  /** The move that took the join apart again. */
  readonly undoneAt?: number;
}

function blockedBy({ parent, child }: Join, table: Position): Omit<Hurt, 'move'> | undefined {
  const { rules, columns } = table;
  const place = locate(table, child.id);
  if (!place) return undefined;
  const { up } = columns[place.column];
  if (place.count >= runLength(rules, up)) return undefined;
  const canGo = (count: number, to: number): boolean => carry(table, shift(place.column, to, count)) !== undefined;
  if (columns.some((_, to) => canGo(place.count, to))) return undefined;

  // The cards above the join would lift as one, and have a home, but for the cards below it.
  const above = up.slice(0, -place.count);
  const card = above[above.length - liftLength(rules, above)];
  const home = exposedCards(table).find((end) => fits(rules, end.card, card.card));
  if (home && !canGo(up.length - up.indexOf(card), locate(table, home.id)?.column ?? 0)) return { card, home };
  // Or the card of the right suit is free to come.
  const isJoined = (piece: FaceUp): boolean => suitJoinsOf(table).some((join) => join.child.id === piece.id);
  const free = columns.flatMap((column, from) => cardsLifted(table, shift(from, 0, liftLength(rules, column.up))));
  const own = free.find((piece) => isSuitJoin(rules, parent.card, piece.card) && !isJoined(piece));
  return own && { card: own, home: parent };
}

/** `later` are the moves that stand, from the one that made the join. */
export function sequelOf(join: Join, later: readonly GameNode[]): TrapSequel {
  let hurt: Hurt | undefined;
  let isAfterStretch = false;
  for (const { parent, position, ply, fresh } of later) {
    const blocked = isAfterStretch && !hurt && parent && blockedBy(join, parent.position);
    if (blocked) hurt = { move: ply, ...blocked };
    if (!hasJoin(position, join)) return { hurt, undoneAt: ply };
    isAfterStretch ||= fresh;
  }
  return { hurt };
}
