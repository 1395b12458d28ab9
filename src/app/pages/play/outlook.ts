import type { ShallowRef } from 'vue';
import type { GameNode } from '../../../game/tree';
import { readLine } from '../../../formats/read-line';
import { writeLogTo } from '../../../formats/write';
import { refusalOf } from '../../../rules/legal';
import { DEAL, type Move } from '../../../rules/move';
import { isWon } from '../../../rules/position';
import type { Cursor } from '../../game/cursor';
import { isAllSeen } from '../../storage/games/record';
import { engineWorkers } from '../../workers/engine-workers';
import { useLive } from '../../workers/live';

/** A table on which there is no more to think about. */
export type Outlook =
  /** A row can be dealt, and any other move only goes round in a circle. */
  | { readonly kind: 'only-deal' }
  /** Every card has been seen, and this line wins. */
  | { readonly kind: 'certain'; readonly line: readonly Move[] }
  /** It is proved that no move can show a card or collect a set. */
  | { readonly kind: 'lost' }
  /** The engine finds no such move, but there are too many tables to try them all. */
  | { readonly kind: 'looks-lost' };

const FINISH_SECONDS = 1;

/** Undefined while the game is open. */
export function useOutlook(cursor: Cursor): ShallowRef<Outlook | undefined> {
  async function look(node: GameNode, signal: AbortSignal): Promise<Outlook | undefined> {
    // While a row can be dealt, there is always a way on.
    if (!refusalOf(node.position, DEAL)) {
      const { onlyCircles } = await import('./circling');
      return onlyCircles(node.position) ? { kind: 'only-deal' } : undefined;
    }
    const log = writeLogTo(cursor.game, node);
    const goesOn = await engineWorkers.hint.ask((engine) => engine.canGoOn(log));
    if (goesOn === 'no') return { kind: 'lost' };
    if (isAllSeen(node.position) && !signal.aborted) {
      const { result, moves } = await engineWorkers.solver.ask((engine) => engine.solve(log, FINISH_SECONDS));
      if (result === 'solved') return { kind: 'certain', line: readLine(node.position, moves) };
    }
    return goesOn === 'unlikely' ? { kind: 'looks-lost' } : undefined;
  }

  return useLive(() => (isWon(cursor.node.position) || cursor.playing ? undefined : cursor.node), look);
}
