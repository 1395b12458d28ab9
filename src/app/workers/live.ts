import { type ShallowRef, shallowRef, watch } from 'vue';
import type { Hint } from '../../api/replies';
import type { Answer } from '../../api/tasks';
import type { Game, GameNode } from '../../game/tree';
import { writeLogTo } from '../../formats/write';
import { messageOf, useNotices } from '../ui/notices';
import { engineWorkers } from './engine-workers';

/** Quick stepping asks the engine nothing until it pauses. */
const PAUSE_MS = 120;

export const askHint = (game: Game, node: GameNode): Promise<Hint> =>
  engineWorkers.hint.ask((engine) => engine.hint(writeLogTo(game, node), 'quick'));

export const askAnswer = (game: Game, node: GameNode, fromPly: number): Promise<Answer> =>
  engineWorkers.hint.ask((engine) => engine.answer(writeLogTo(game, node), fromPly));

export const complain = (error: unknown): undefined => void useNotices().say({ text: messageOf(error) });

/** An answer that follows a node. It is undefined while there is no node, or no answer yet for this one. */
export function useLive<T>(
  node: () => GameNode | undefined,
  ask: (node: GameNode) => Promise<T>,
): ShallowRef<T | undefined> {
  const answer = shallowRef<T>();
  watch(
    node,
    (at, _, onCleanup) => {
      answer.value = undefined;
      if (!at) return;
      const timer = setTimeout(
        () => ask(at).then((found) => at === node() && (answer.value = found), complain),
        PAUSE_MS,
      );
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return answer;
}
