import { type ShallowRef, shallowRef, watch } from 'vue';
import type { Hint } from '../../api/replies';
import type { StepHint } from '../../api/step-hint';
import type { Game, GameNode } from '../../game/tree';
import { writeLogTo } from '../../formats/write';
import type { Sight } from '../../method/method';
import { messageOf, useNotices } from '../ui/notices';
import { engineFault, engineWorkers } from './engine-workers';

/** Quick stepping asks the engine nothing until it pauses. */
const PAUSE_MS = 120;

export const askHint = (game: Game, node: GameNode): Promise<Hint> =>
  engineWorkers.hint.ask((engine) => engine.hint(writeLogTo(game, node), 'quick'));

export const askStepHint = (game: Game, node: GameNode, sight: Sight): Promise<StepHint> =>
  engineWorkers.hint.ask((engine) => engine.stepHint(writeLogTo(game, node), sight));

/** Tells the player of a task that failed. It gives undefined, so that `.catch(complain)` stands for no answer. */
export function complain(error: unknown): undefined {
  useNotices().say({ text: messageOf(error) });
}

/** An answer that follows a node. It is undefined while there is no node, or no answer yet for this one. */
export function useLive<T>(
  node: () => GameNode | undefined,
  ask: (node: GameNode, signal: AbortSignal) => Promise<T>,
): ShallowRef<T | undefined> {
  const answer = shallowRef<T>();

  async function answerFor(at: GameNode, signal: AbortSignal): Promise<void> {
    // Nobody asked for this answer, so a browser that cannot run the engine is not told so at every move.
    if (signal.aborted || engineFault.value) return;
    const found = await ask(at, signal).catch(complain);
    if (!signal.aborted) answer.value = found;
  }

  watch(
    node,
    (at, _, onCleanup) => {
      answer.value = undefined;
      if (!at) return;
      const asking = new AbortController();
      setTimeout(() => answerFor(at, asking.signal), PAUSE_MS);
      onCleanup(() => asking.abort());
    },
    // At once, so that nothing ever reads a new node beside the answer for the last one.
    { immediate: true, flush: 'sync' },
  );
  return answer;
}
