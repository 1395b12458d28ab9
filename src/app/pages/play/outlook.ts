import type { ShallowRef } from 'vue';
import type { GameNode } from '../../../game/tree';
import { writeLogTo } from '../../../formats/write';
import { refusalOf } from '../../../rules/legal';
import { DEAL } from '../../../rules/move';
import { coveredPieces, isWon } from '../../../rules/position';
import type { Cursor } from '../../game/cursor';
import { engineWorkers } from '../../workers/engine-workers';
import { useLive } from '../../workers/live';

export interface Outlook {
  /** A win that is certain: every card has been seen, and this line was proved. */
  readonly finish?: readonly string[];
  readonly deadEnd?: string;
}

const FINISH_SECONDS = 1;
const DEAD_ENDS = {
  yes: undefined,
  no: 'No move can show another card or collect a set.',
  unlikely: 'The engine finds no way to show another card or collect a set.',
};

/** Whether the game is as good as over, either way. */
export function useOutlook(cursor: Cursor): ShallowRef<Outlook | undefined> {
  async function look(node: GameNode): Promise<Outlook> {
    const log = writeLogTo(cursor.game, node);
    const goesOn = await engineWorkers.hint.ask((engine) => engine.canGoOn(log));
    const allSeen = coveredPieces(node.position).every(({ seen }) => seen);
    const solved =
      allSeen && goesOn !== 'no' && node === cursor.node
        ? await engineWorkers.solver.ask((engine) => engine.solve(log, FINISH_SECONDS))
        : undefined;
    return solved?.result === 'solved' ? { finish: solved.moves } : { deadEnd: DEAD_ENDS[goesOn] };
  }
  const isOpen = ({ position }: GameNode): boolean => !isWon(position) && refusalOf(position, DEAL) !== undefined;
  return useLive(() => (isOpen(cursor.node) && !cursor.playing ? cursor.node : undefined), look);
}
