// A log copied from elsewhere has `??` for cards that it does not know. This names them when a move shows one.
import { cardsShown, type GameNode, revealedCards, withRevealed } from '../../game/tree';
import { type Card, UNKNOWN } from '../../rules/card';
import type { Move } from '../../rules/move';
import { coveredPieces, mapCovered, type Position } from '../../rules/position';
import { shuffled, twister } from '../../base/random';
import { namedCards, Tally, toSetup } from '../../rules/setup';

/** Where no real card exists to ask about, a `??` becomes one that the packs still hold: the same one each time. */
export function drawCards(node: GameNode, move: Move): Card[] {
  const known = revealedCards(node);
  // Cards that the main line shows later in other places, which should be left for those places.
  const promised = coveredPieces(node.position).flatMap(({ id, card }) =>
    card === UNKNOWN ? (known.get(id) ?? []) : [],
  );
  const tally = new Tally(node.position.rules, namedCards(toSetup(node.position)));
  return cardsShown(node.position, move, (piece) => {
    if (piece.card !== UNKNOWN) return piece.card;
    const pool = shuffled(tally.rest(), twister(BigInt(piece.id)));
    const real = pool.find((card) => card === known.get(piece.id));
    const drawn = real ?? pool.find((card) => !promised.includes(card)) ?? pool[0];
    tally.add(drawn);
    return drawn;
  }) as Card[];
}

/** A game's start with every `??` decided at once, so that several boards will all turn the same cards. */
export function filledIn(root: GameNode): Position {
  const position = withRevealed(root);
  const rest = shuffled(new Tally(position.rules, namedCards(toSetup(position))).rest(), twister(1n));
  return mapCovered(position, (piece) => (piece.card === UNKNOWN ? { ...piece, card: rest.pop() ?? UNKNOWN } : piece));
}
