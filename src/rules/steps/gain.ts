import { joinsBeyond } from '../effect';
import { emptyColumns, exposedCards, type FaceUp, idsOf, isWon } from '../position';
import { suitJoinsOf } from '../run';
import { type PlayedRunMove, transfersIn } from '../run-moves';
import type { Aim, Gain } from './step';

export const isDeal = ({ moves }: PlayedRunMove): boolean => moves[0].kind === 'deal';

/** How many more gaps there are after these run moves than before them. */
export const gapsWon = (runMoves: readonly PlayedRunMove[]): number =>
  emptyColumns(runMoves[runMoves.length - 1].after).length - emptyColumns(runMoves[0].before).length;

/** The weightiest thing that these run moves gain together, if any. Only the last may show a card or collect a set. */
export function gainOf(runMoves: readonly PlayedRunMove[]): Gain | undefined {
  const { before } = runMoves[0];
  const last = runMoves[runMoves.length - 1];
  if (isDeal(last)) return { kind: 'deal' };
  if (last.sets.length > 0) return { kind: 'collect', suits: last.sets, wins: isWon(last.after) };
  if (last.turns.length > 0) return { kind: 'turn', columns: last.turns };
  if (gapsWon(runMoves) > 0) {
    const already = emptyColumns(before);
    return { kind: 'empty', columns: emptyColumns(last.after).filter((column) => !already.includes(column)) };
  }
  const [old, now] = [suitJoinsOf(before), suitJoinsOf(last.after)];
  return now.length > old.length ? { kind: 'join', joins: joinsBeyond(now, old) } : undefined;
}

/** A card that these run moves lay bare, and that later ones use: as a home if they do, or else by moving it. */
export function uncoveredFor(
  runMoves: readonly PlayedRunMove[],
  later: readonly PlayedRunMove[],
): Extract<Aim, { kind: 'uncover' }> | undefined {
  // To say that a move uncovers the very card that it moves would read as nonsense.
  const already = idsOf([...exposedCards(runMoves[0].before), ...transfersIn(runMoves).flatMap(({ cards }) => cards)]);
  const bare = exposedCards(runMoves[runMoves.length - 1].after).filter(({ id }) => !already.includes(id));
  const carries = transfersIn(later.filter(({ transfers }) => transfers.length === 1));
  const isBare = (piece?: FaceUp): boolean => bare.some(({ id }) => id === piece?.id);
  const landing = carries.find(({ onto }) => isBare(onto));
  if (landing?.onto) return { kind: 'uncover', card: landing.onto, wantedBy: landing.cards[0] };
  const card = carries.flatMap(({ cards }) => cards).find(isBare);
  return card && { kind: 'uncover', card };
}
