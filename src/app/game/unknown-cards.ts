// A log copied from elsewhere has `??` for cards that it does not know. This names them when a move shows one.
import { type GameNode, piecesShown, revealedCards, withRevealed } from '../../game/tree';
import { type Card, UNKNOWN } from '../../rules/card';
import type { Move } from '../../rules/move';
import { coveredPieces, mapCovered, type Position } from '../../rules/position';
import { shuffled, twister } from '../../base/random';
import { namedCards, Tally, toSetup } from '../../rules/setup';

export interface NamedSoFar {
  /** The cards that the move shows, as far as they are known. */
  readonly named: Card[];
  /** The next card to name, if any: its place, and the cards that it could be. */
  readonly next?: { readonly id: number; readonly column: number; readonly possible: readonly Card[] };
}

/** How far the cards that a move shows can be named, given the `answers` so far for its `??` cards. */
export function namingOf(position: Position, move: Move, answers: readonly Card[]): NamedSoFar {
  const named: Card[] = [];
  const unused = [...answers];
  for (;;) {
    const shown = piecesShown(position, move, named).at(named.length);
    if (!shown) return { named };
    const card = shown.piece.card === UNKNOWN ? unused.shift() : shown.piece.card;
    if (!card) {
      const possible = new Tally(position.rules, [...namedCards(toSetup(position)), ...answers]).rest();
      return { named, next: { id: shown.piece.id, column: shown.column, possible } };
    }
    named.push(card);
  }
}

/** Where no real card exists to ask about, a `??` becomes one that the packs still hold: the same one each time. */
export function drawCards(node: GameNode, move: Move): Card[] {
  const known = revealedCards(node);
  // Cards that the main line shows later in other places, which should be left for those places.
  const promised = coveredPieces(node.position).flatMap(({ id, card }) =>
    card === UNKNOWN ? (known.get(id) ?? []) : [],
  );
  const answers: Card[] = [];
  for (;;) {
    const { named, next } = namingOf(node.position, move, answers);
    if (!next) return named;
    const pool = shuffled(next.possible, twister(BigInt(next.id)));
    const real = pool.find((card) => card === known.get(next.id));
    const spare = pool.find((card) => !promised.includes(card));
    answers.push(real ?? spare ?? pool[0]);
  }
}

/** A game's start with every `??` decided at once, so that several boards will all turn the same cards. */
export function filledIn(root: GameNode): Position {
  const position = withRevealed(root);
  const rest = shuffled(new Tally(position.rules, namedCards(toSetup(position))).rest(), twister(1n));
  return mapCovered(position, (piece) => (piece.card === UNKNOWN ? { ...piece, card: rest.pop() ?? UNKNOWN } : piece));
}
