import { type ShallowRef, shallowRef, watch } from 'vue';
import type { Hint } from '../../api/replies';
import type { Answer } from '../../api/tasks';
import type { Game, GameNode } from '../../log/game';
import { writeLogTo } from '../../log/write';
import { messageOf, useNotices } from '../shell/notices';
import { lanes } from './lanes';

/** Quick stepping asks the engine nothing until it pauses. */
const PAUSE_MS = 120;

export const askHint = (game: Game, node: GameNode): Promise<Hint> =>
  lanes.hint.ask((engine) => engine.hint(writeLogTo(game, node), 'quick'));

export const askAnswer = (game: Game, node: GameNode, fromPly: number): Promise<Answer> =>
  lanes.hint.ask((engine) => engine.answer(writeLogTo(game, node), fromPly));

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
