import type { Move } from '../../rules/move';
import { previewAll } from '../../rules/play';
import { isWon, type Position } from '../../rules/position';
import { type PlayedRunMove, runMovesOf } from '../../rules/run-moves';
import type { Worth } from '../chance';
import type { Stop } from '../search/stop';

/** Legal single moves, with what they are worth. */
export interface ValuedLine extends Worth {
  readonly moves: readonly Move[];
}

/** A stretch that the engine proposes. It has no moves when none was found. */
export interface Plan extends ValuedLine {
  /** The same moves as run moves, with what each does. Their pieces are those of the engine's imagined position. */
  readonly runMoves: readonly PlayedRunMove[];
  readonly stop: Stop;
}

function stopOf(start: Position, moves: readonly Move[]): Stop {
  const { position, fresh, sets } = previewAll(start, moves);
  if (isWon(position)) return { kind: 'win' };
  if (!fresh) return { kind: sets.length > 0 ? 'set' : 'none' };
  const column = position.columns.findIndex(({ up, down }) => up.length === 0 && down.length > 0);
  return column >= 0 ? { kind: 'turn', column } : { kind: 'deal' };
}

/** Most plans are only played or compared, so their run moves and stop are worked out when they are first read. */
export function planOf(start: Position, moves: readonly Move[], { value, chance }: Worth): Plan {
  let runMoves: Plan['runMoves'] | undefined;
  let stop: Stop | undefined;
  return {
    moves,
    value,
    chance,
    get runMoves() {
      runMoves ??= runMovesOf(start, moves);
      return runMoves;
    },
    get stop() {
      stop ??= stopOf(start, moves);
      return stop;
    },
  };
}
