import { proxy } from 'comlink';
import { computed, onScopeDispose, shallowReactive, watch } from 'vue';
import type { Analysis, JudgedMove } from '../../../analysis/types';
import type { Level } from '../../../api/replies';
import { endOf, type GameNode, lineAfter } from '../../../game/tree';
import { writeLogTo } from '../../../formats/write';
import type { Cursor } from '../../game/cursor';
import { engineWorkers } from '../../workers/engine-workers';
import { complain } from '../../workers/live';

/** The main line's analysis, which fills in as the engine goes. */
export interface Judging {
  level: Level;
  running: boolean;
  analysis?: Analysis;
  /** The main line, with the start at index 0, so that a node's index is its ply. */
  line: readonly GameNode[];
  /** Undefined off the main line, and until the engine has got that far. */
  of(node: GameNode): JudgedMove | undefined;
  run(level: Level): Promise<void>;
  stop(): void;
}

export function useJudging(cursor: Cursor): Judging {
  const { game } = cursor;
  let token: object | undefined;
  const judging: Judging = shallowReactive({
    level: 'quick',
    running: false,
    analysis: undefined,
    line: [],
    of: (node) => (judging.line[node.ply] === node ? judging.analysis?.moves[node.ply - 1] : undefined),
    stop(): void {
      [token, judging.running] = [undefined, false];
    },
    async run(level): Promise<void> {
      const mine = (token = {});
      Object.assign(judging, { level, running: true, line: [game.root, ...lineAfter(game.root)] });
      const hear = (soFar: Analysis | undefined): boolean => {
        if (token === mine && soFar) judging.analysis = soFar;
        return token === mine;
      };
      const log = writeLogTo(game, endOf(game.root));
      if (hear(await engineWorkers.analysis.ask((engine) => engine.analyse(log, level, proxy(hear))).catch(complain)))
        judging.stop();
    },
  });
  const end = computed(() => endOf(cursor.game.root));
  watch(end, () => judging.run(judging.level), { immediate: true });
  onScopeDispose(judging.stop);
  return judging;
}
