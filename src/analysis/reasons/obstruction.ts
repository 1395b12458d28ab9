// Finds how the blamed move gets in the way of the better line, where that can be pointed to.
import { refusalOf } from '../../rules/legal';
import type { Line } from '../../rules/line';
import { tablesOf } from '../../rules/play';
import { shift } from '../../rules/move';
import { cardsLifted, type FaceUp, locate, type Position, topOf } from '../../rules/position';
import { liftLength } from '../../rules/run';
import { parksInGap, runMovesOf, transfersIn } from '../../rules/run-moves';

type Hindrance =
  /** It takes a gap that the better line uses. `wantedBy` is the card that this leaves there, if any. */
  | { readonly kind: 'fills-gap'; readonly wantedBy?: FaceUp }
  /** It takes a home that the better line needs for another card. */
  | { readonly kind: 'takes-home'; readonly home: FaceUp; readonly wantedBy: FaceUp }
  /** It covers a card that the better line has to move, and does not lift with it. */
  | { readonly kind: 'covers'; readonly card: FaceUp }
  /** It gets in the way of nothing but the next card: it could still be played after the better line. */
  | { readonly kind: 'will-keep'; readonly home: FaceUp };

/** `moved` heads the cards of the blamed move. */
export type Obstruction = Hindrance & { readonly moved: FaceUp };

export function canPlayOnto(position: Position, moved: FaceUp, home: FaceUp): boolean {
  const [source, target] = [locate(position, moved.id), locate(position, home.id)];
  return !!source && target?.count === 1 && !refusalOf(position, shift(source.column, target.column, source.count));
}

function canLift(position: Position, piece: FaceUp): boolean {
  const place = locate(position, piece.id);
  return place !== undefined && place.count <= liftLength(position.rules, position.columns[place.column].up);
}

/** A card that moves on again before the line ends is in nobody's way. */
function staysPut({ columns }: Position, moved: FaceUp, to: number, home: FaceUp | undefined): boolean {
  if (!home) return columns[to].up.at(0)?.id === moved.id;
  return columns.some(({ up }) => up.some(({ id }, at) => id === home.id && up.at(at + 1)?.id === moved.id));
}

/** Both lines start from one table. `at` is the blamed move's place in the played one. */
export function obstructionOf(played: Line, at: number, better: Line): Obstruction | undefined {
  const blamed = played.moves[at];
  if (blamed.kind !== 'shift') return undefined;
  const [before, after] = tablesOf(played).slice(at);
  const [moved] = cardsLifted(before, blamed);
  const home = topOf(before.columns[blamed.to]);
  const cameBeforeTurn = at < played.moves.length - 1 && played.turns.length > 0 && better.turns.length > 0;
  if (home && cameBeforeTurn && canPlayOnto(better.end, moved, home)) return { kind: 'will-keep', moved, home };
  if (!staysPut(played.end, moved, blamed.to, home)) return undefined;
  const runMoves = runMovesOf(better.start, better.moves);
  const transfers = transfersIn(runMoves);
  if (!home) {
    const needsGap = transfers.some(({ onto, to }) => !onto && to === blamed.to) || runMoves.some(parksInGap);
    const filler = better.end.columns[blamed.to].up.at(0);
    return needsGap ? { kind: 'fills-gap', moved, wantedBy: filler?.id === moved.id ? undefined : filler } : undefined;
  }
  const first = transfers.find(({ onto, cards }) => onto?.id === home.id || cards.some(({ id }) => id === home.id));
  if (!first) return undefined;
  if (first.onto?.id !== home.id) return canLift(after, home) ? undefined : { kind: 'covers', moved, card: home };
  return first.cards[0].id === moved.id ? undefined : { kind: 'takes-home', moved, home, wantedBy: first.cards[0] };
}
