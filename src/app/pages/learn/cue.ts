import { computed, type ComputedRef, watch } from 'vue';
import { lineAfter } from '../../../game/tree';
import type { LessonBoard } from '../../../lessons/board';
import type { ProseLine } from '../../../lessons/lesson-types';
import type { Position } from '../../../rules/position';
import type { Marks } from '../../board/marks';
import type { Cursor } from '../../game/cursor';

/** What the prose asks of a board: light a line's cards, or play it. */
export interface Cue {
  readonly line: ProseLine;
  readonly play: boolean;
}

/** Obeys the prose, and gives the marks that the author and the prose put on the board. */
export function useCue(board: LessonBoard, cursor: () => Cursor, cue: () => Cue | undefined): ComputedRef<Marks> {
  watch(cue, (now) => now?.play && cursor().playLine(now.line.moves, cursor().game.root), { flush: 'sync' });
  return computed(() => {
    const atStart = cursor().node.ply === 0;
    return { lit: cue()?.line.lit ?? board.lit, arrows: atStart ? board.arrows : [] };
  });
}

/** A board is made tall enough for this many moves of its line, so that it does not jump as they are played. */
const MOVES_FITTED = 200;

export const positionsOf = ({ game }: LessonBoard): Position[] =>
  [game.root, ...lineAfter(game.root).slice(0, MOVES_FITTED)].map(({ position }) => position);
