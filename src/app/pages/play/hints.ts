// A hint gives away as little as it can: a nudge, then the first step, then the whole plan with its reason.
import { computed, type ComputedRef, ref, shallowRef, watch } from 'vue';
import { capitalised, percent } from '../../../base/english';
import { stepInHand, whereToLook } from '../../../practice/help';
import { readSteps } from '../../../practice/steps';
import type { Step } from '../../../rules/steps/step';
import type { Marks } from '../../board/marks';
import type { Cursor } from '../../game/cursor';
import { Walk } from '../../practice/walk';
import { askHint, complain } from '../../workers/live';

const STAGES = ['nudge', 'step', 'plan'] as const;
type Stage = (typeof STAGES)[number];

/** A line to follow and why it is good, from the engine's hint or from the coach. */
interface Advice {
  readonly title: string;
  readonly reason: string;
  readonly walk: Walk;
}

export interface ShownHint {
  readonly title: string;
  readonly text: string;
  readonly marks?: Marks;
  /** Asking again would say more. */
  readonly hasMore: boolean;
  /** Once a move has been named. */
  readonly walk?: Walk;
}

export interface Hints {
  readonly shown: ComputedRef<ShownHint | undefined>;
  /** Asks for a hint, or for more of it. With all of it shown, puts it away. */
  press(): Promise<void>;
  /** Shows a whole line from the table as it stands. */
  showLine(title: string, steps: readonly Step[]): void;
}

/** Undefined when the table is not on the advised line. */
function hintAt({ title, reason, walk }: Advice, stage: Stage): ShownHint | undefined {
  if (walk.steps.length === 0) return { title: 'No hint', text: reason, hasMore: false };
  const { next, marks } = walk;
  if (!next) return undefined;
  if (stage === 'plan') return { title, text: reason, marks, walk, hasMore: false };
  if (stage === 'step')
    return { title, text: `${stepInHand(walk, walk.cursor.node)?.text}.`, marks, walk, hasMore: true };
  const { text, columns } = whereToLook(next);
  return { title, text, marks: { columns }, hasMore: true };
}

export function useHints(cursor: Cursor, onUsed: () => void): Hints {
  const advice = shallowRef<Advice>();
  const stage = ref<Stage>('nudge');
  const shown = computed(() => advice.value && hintAt(advice.value, stage.value));
  let isThinking = false;

  // A whole plan stays while the player follows it, and a single step until it is done. A nudge lasts one move.
  function afterMove(): void {
    const step = shown.value?.walk?.current;
    const stays = stage.value === 'plan' ? step !== undefined : step === 0;
    if (!stays) advice.value = undefined;
    isThinking = false;
  }
  watch(() => cursor.node, afterMove, { flush: 'sync' });

  function advise(title: string, reason: string, steps: readonly Step[]): void {
    advice.value = { title, reason, walk: new Walk(cursor, readSteps(cursor.node.position, steps)) };
  }

  async function ask(): Promise<void> {
    const { node } = cursor;
    stage.value = 'nudge';
    isThinking = true;
    const hint = await askHint(cursor.game, node).catch(complain);
    if (node !== cursor.node) return;
    isThinking = false;
    if (!hint) return;
    const { reason, winChance, steps } = hint;
    const chance = winChance === null ? '' : ` Win chance ${percent(winChance)}.`;
    advise('Hint', steps.length > 0 ? `This plan ${reason}.${chance}` : `${capitalised(reason)}.`, steps);
    if (steps.length > 0) onUsed();
  }

  async function press(): Promise<void> {
    if (isThinking || shown.value?.hasMore) stage.value = STAGES[STAGES.indexOf(stage.value) + 1] ?? 'plan';
    else if (shown.value) advice.value = undefined;
    else await ask();
  }

  function showLine(title: string, steps: readonly Step[]): void {
    stage.value = 'plan';
    advise(title, '', steps);
  }

  return { shown, press, showLine };
}
