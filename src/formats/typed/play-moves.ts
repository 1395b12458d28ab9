// Rewrites typed moves as a log's own, and hands them to the strict reader one by one. It goes in step with the
// game, because a carry, and whether `ad` is a move or the card that turned, depend on the table.
import { SpinneretError } from '../../base/error';
import { type Game, piecesShown } from '../../game/tree';
import { type Card, cardLabel, makeCard, rankLabel, UNKNOWN } from '../../rules/card';
import { refusalOf } from '../../rules/legal';
import { DEAL, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { LineFinder } from '../line-finder';
import type { Places } from '../places';
import { MoveReader } from '../read-moves';
import { notAMove } from '../scanner';
import { errorToken } from '../tokens';
import { movesOfSwap, movesOfShift } from './carries';
import type { MoveItem } from './move-words';

/** The card that an item names, given the one that is about to show. */
function cardOf(item: MoveItem | undefined, shown: Card | typeof UNKNOWN, { rules }: Position): Card | undefined {
  if (item?.kind === 'card') return item.card;
  if (item?.kind === 'rank' && rules.suits.length === 1) return makeCard(item.rank, rules.suits[0]);
  if (item?.kind === 'shift' && (shown === UNKNOWN || shown === item.asCard)) return item.asCard;
  return undefined;
}

/** Plays the items into the game, and throws at the first that is wrong. */
export function playMoves(game: Game, items: readonly MoveItem[], places: Places, finder: LineFinder): void {
  const reader = new MoveReader(game.root, places);
  let next = 0;

  function takeCardsShownBy(move: Move): Card[] {
    const { position } = reader.node;
    const named: Card[] = [];
    if (refusalOf(position, move)) return named;
    for (;;) {
      const shown = piecesShown(position, move, named).at(named.length);
      const card = shown && cardOf(items[next], shown.piece.card, position);
      if (!card) return named;
      named.push(card);
      next++;
    }
  }

  function play(at: number, movesFrom: (position: Position) => Move[]): void {
    for (const move of places.at(at, () => movesFrom(reader.node.position)))
      reader.read({ ...move, at, named: takeCardsShownBy(move) });
  }

  function read(item: MoveItem): void {
    const { at } = item;
    switch (item.kind) {
      case 'shift':
        return play(at, (position) => movesOfShift(position, item, finder));
      case 'swap':
        return play(at, (position) => movesOfSwap(position, item, finder));
      case 'deal':
        return play(at, () => [DEAL]);
      case 'collect':
        return play(at, () => [{ kind: 'collect', column: item.column }]);
      case 'undo':
        return reader.read({ kind: 'undo', at, named: [] });
      case 'comment':
        return reader.read({ kind: 'comment', at, text: item.text });
      case 'card':
        throw new SpinneretError(
          'reveal-count',
          `${cardLabel(item.card)} follows no move that shows a card`,
          places.of(at),
        );
      case 'rank':
        return reader.read(errorToken(at, 'bad-token', notAMove(rankLabel(item.rank))));
      case 'unknown':
        return reader.read(errorToken(at, 'bad-token', notAMove(item.text)));
      default:
        return reader.read({ kind: item.kind, at });
    }
  }

  while (next < items.length) {
    next++;
    read(items[next - 1]);
  }
  reader.finish();
}
