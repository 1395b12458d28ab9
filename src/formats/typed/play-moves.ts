// Rewrites typed moves as a log's own, and hands them to the strict reader one by one. It goes in step with the
// game, because a carry, and whether `ad` is a move or the card that turned, depend on the table.
import { refuse } from '../../base/error';
import { cardsShown, type Game } from '../../game/tree';
import { type Card, cardLabel, makeCard, rankLabel, UNKNOWN } from '../../rules/card';
import { refusalOf } from '../../rules/legal';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { LineFinder } from '../line-finder';
import type { Places } from '../places';
import { MoveReader } from '../read-moves';
import { notAMove } from '../scanner';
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
    cardsShown(position, move, (piece, _column, index) => {
      const card = index === named.length ? cardOf(items[next + index], piece.card, position) : undefined;
      if (card) named.push(card);
      return card;
    });
    next += named.length;
    return named;
  }

  /** The single moves that an item stands for. */
  function movesOf(item: MoveItem, position: Position): Move[] {
    if (item.kind === 'shift') return movesOfShift(position, item, finder);
    if (item.kind === 'swap') return movesOfSwap(position, item, finder);
    if (item.kind === 'card') refuse('reveal-count', `${cardLabel(item.card)} follows no move that shows a card`);
    if (item.kind === 'rank') refuse('bad-token', notAMove(rankLabel(item.rank)));
    return item.kind === 'unknown' ? refuse('bad-token', notAMove(item.text)) : [item as Move];
  }

  while (next < items.length) {
    const item = items[next];
    const { kind, at } = item;
    next++;
    if (kind === 'comment') reader.read({ kind, at, text: item.text });
    else if (kind === 'undo') reader.read({ kind, at, named: [] });
    else if (kind === '(' || kind === ')') reader.read({ kind, at });
    else
      for (const move of places.at(at, () => movesOf(item, reader.node.position)))
        reader.read({ ...move, at, named: takeCardsShownBy(move) });
  }
  reader.finish();
}
