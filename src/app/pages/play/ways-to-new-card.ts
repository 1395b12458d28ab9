import { refusalOf } from '../../../rules/legal';
import { DEAL, type Move, shift } from '../../../rules/move';
import { previewAll } from '../../../rules/play';
import type { Position } from '../../../rules/position';
import { runLength } from '../../../rules/run';
import { CARRIER } from '../../board/carrier';

/** Each drag that turns a card, as its single moves, the shortest first; and then the deal. */
export function waysToNewCard(position: Position): Move[][] {
  const { rules, columns } = position;
  const drags = columns.flatMap(({ down, up }, from) =>
    down.length > 0 && runLength(rules, up) === up.length
      ? columns.flatMap((_, to) =>
          to === from ? [] : [CARRIER.quickMovesFor(position, shift(from, to, up.length)) ?? []],
        )
      : [],
  );
  const turns = drags.filter((moves) => moves.length > 0 && previewAll(position, moves).fresh);
  return [...turns.sort((a, b) => a.length - b.length), ...(refusalOf(position, DEAL) ? [] : [[DEAL]])];
}
