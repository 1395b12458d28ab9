// A game that was left where the table offers Auto-finish counts as won. Only the solver can tell, so the pages that
// show results have it look at each game once, and its answer is stored with the record.
import { promiseTimeout } from '@vueuse/core';
import { watch } from 'vue';
import { endOf } from '../../../game/tree';
import { refusalOf } from '../../../rules/legal';
import { DEAL } from '../../../rules/move';
import { jobOf } from '../../ui/job';
import { engineWorkers } from '../../workers/engine-workers';
import { amending } from './changes';
import { useLibraryCache } from './library-cache';
import { type GameRecord, isAllSeen, soundGameOf } from './record';

/** More than the table gives it, so that it finds again what it found there. */
const SOLVER_SECONDS = 3;
const GAMES_AT_A_TIME = 50;

async function isCertainWin(record: GameRecord): Promise<boolean> {
  const game = soundGameOf(record);
  const end = game && endOf(game.root).position;
  if (!end || !refusalOf(end, DEAL) || !isAllSeen(end)) return false;
  return (await engineWorkers.solver.ask((engine) => engine.solve(record.log, SOLVER_SECONDS))).result === 'solved';
}

/** Call it in a component. */
export function findCertainWins(): void {
  const cache = useLibraryCache();
  const isOpen = ({ id, kind, won, moves, certain }: GameRecord): boolean =>
    kind === 'played' && !won && moves > 0 && certain === undefined && !cache.unsaved.has(id);

  // Storing the answers changes the records, which brings the next few. Without the engine they wait for another visit.
  const answering = jobOf(async (signal, records: readonly GameRecord[]) => {
    if (records.length === 0) return;
    const answers = new Map<string, boolean>();
    await promiseTimeout(0);
    for (const record of records) if (!signal.aborted) answers.set(record.log, await isCertainWin(record));
    const ids = records.map(({ id }) => id);
    if (!signal.aborted)
      await cache.inTurn(() => cache.store(amending(ids, ({ log }) => ({ certain: answers.get(log) }))));
  });
  const nextFew = (): GameRecord[] => cache.records.filter(isOpen).slice(0, GAMES_AT_A_TIME);
  watch(nextFew, (records) => answering.run(records), { immediate: true });
}
