import { computed, type ComputedRef, watch } from 'vue';
import type { TaggedBoard } from '../../../lessons/board-tags';
import type { ProseLine } from '../../../lessons/lesson-types';
import type { Marks } from '../../board/marks';
import type { Cursor } from '../../game/cursor';

/** What the prose asks of a board: light a line's cards, or play it. */
export interface ProseRequest {
  readonly line: ProseLine;
  readonly play: boolean;
}

/** Obeys the prose, and gives the marks that the author and the prose put on the board. */
export function useProseRequest(
  board: TaggedBoard,
  cursor: () => Cursor,
  request: () => ProseRequest | undefined,
): ComputedRef<Marks> {
  watch(request, (now) => now?.play && cursor().playMoves(now.line.moves, cursor().game.root), { flush: 'sync' });
  return computed(() => {
    const atStart = cursor().node.ply === 0;
    return { lit: request()?.line.lit ?? board.lit, arrows: atStart ? board.arrows : [] };
  });
}
