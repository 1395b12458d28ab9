import { analyse, type Level } from '../../api';
import { sum } from '../../base/numbers';
import { writeLog } from '../../formats/write';
import { appendAll, gameFrom } from '../../game/tree';
import type { Sight } from '../../method/method';
import type { Action } from '../../rules/move';
import type { Position } from '../../rules/position';

interface LineVerdict {
  /** The win chance that the line gives up in all. */
  readonly loss: number;
  /** The analyser calls one of its moves an inaccuracy or worse. */
  readonly marked: boolean;
}

/** What the analyser makes of a line, exactly as a reader who pasted it into the review page would see it. */
export function verdictOn(start: Position, line: readonly Action[], level: Level, sight?: Sight): LineVerdict {
  const game = gameFrom(start);
  appendAll(game.root, line);
  const { moves } = analyse(writeLog(game), { level, sight });
  return { loss: sum(moves.map(({ loss }) => loss)), marked: moves.some(({ why }) => why !== undefined) };
}
