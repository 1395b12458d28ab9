// A hint gives away as little as it can: a nudge, then the first step, then the whole plan with its reason.
import { computed, type ComputedRef, type Ref, ref, shallowRef, watch } from 'vue';
import type { Hint } from '../../../api/replies';
import { capitalised, percent } from '../../../base/english';
import type { Position } from '../../../rules/position';
import type { Step } from '../../../rules/steps/step';
import type { Marks } from '../../board/marks';
import type { Cursor } from '../../game/cursor';
import { askHint, complain } from '../../workers/live';
import { type Guide, guideOf, type Progress, progressOn } from './guide';

const STAGES = ['nudge', 'step', 'plan'] as const;
type Stage = (typeof STAGES)[number];

/** A line to follow and why it is good, from the engine's hint or from the coach. */
interface Advice {
  readonly title: string;
  readonly reason: string;
  readonly guide: Guide;
}

export interface ShownHint {
  readonly title: string;
  readonly text: string;
  readonly marks: Marks;
  /** Asking again would say more. */
  readonly hasMore: boolean;
  readonly progress?: Progress;
  /** At the last stage: the whole plan. */
  readonly steps?: readonly Step[];
}

export interface Hints {
  readonly shown: ComputedRef<ShownHint | undefined>;
  readonly isThinking: Readonly<Ref<boolean>>;
  /** Asks for a hint, or for more of it. With all of it shown, puts it away. */
  press(): Promise<void>;
  /** Shows a whole line from the table as it stands. */
  showLine(title: string, reason: string, steps: readonly Step[]): void;
}

export function adviceOf(position: Position, { reason, winChance, steps }: Hint): Advice {
  const chance = winChance === null ? '' : ` Win chance ${percent(winChance)}.`;
  return {
    title: 'Hint',
    reason: steps.length > 0 ? `This plan ${reason}.${chance}` : `${capitalised(reason)}.`,
    guide: guideOf(position, steps),
  };
}

function nudgeOf({ next }: Progress): Pick<ShownHint, 'text' | 'marks'> {
  if (next.kind === 'deal') return { text: 'No run is worth moving just now.', marks: {} };
  const column = next.kind === 'shift' ? next.from : next.column;
  return { text: `Look at column ${column + 1}.`, marks: { columns: [column] } };
}

/** Undefined when the table is not on the advised line. */
export function hintAt({ title, reason, guide }: Advice, stage: Stage, position: Position): ShownHint | undefined {
  if (guide.steps.length === 0) return { title: 'No hint', text: reason, marks: {}, hasMore: false };
  const progress = progressOn(guide, position);
  if (!progress) return undefined;
  const { marks, step } = progress;
  if (stage === 'nudge') return { title, ...nudgeOf(progress), hasMore: true };
  if (stage === 'step') return { title, text: `${guide.steps[step].text}.`, marks, progress, hasMore: true };
  return { title, text: reason, marks, progress, steps: guide.steps, hasMore: false };
}

export function useHints(cursor: Cursor, onUsed: () => void): Hints {
  const advice = shallowRef<Advice>();
  const stage = ref<Stage>('nudge');
  const isThinking = ref(false);
  const shown = computed(() => advice.value && hintAt(advice.value, stage.value, cursor.node.position));

  // A whole plan stays while the player follows it, and a single step until it is done. A nudge lasts one move.
  function afterMove(): void {
    const step = shown.value?.progress?.step;
    const stays = stage.value === 'plan' ? step !== undefined : step === 0;
    if (!stays) advice.value = undefined;
    isThinking.value = false;
  }
  watch(() => cursor.node, afterMove, { flush: 'sync' });

  async function ask(): Promise<void> {
    const { node } = cursor;
    stage.value = 'nudge';
    isThinking.value = true;
    const hint = await askHint(cursor.game, node).catch(complain);
    if (node !== cursor.node) return;
    isThinking.value = false;
    if (!hint) return;
    advice.value = adviceOf(node.position, hint);
    if (hint.steps.length > 0) onUsed();
  }

  async function press(): Promise<void> {
    if (isThinking.value || shown.value?.hasMore) stage.value = STAGES[STAGES.indexOf(stage.value) + 1] ?? 'plan';
    else if (shown.value) advice.value = undefined;
    else await ask();
  }

  function showLine(title: string, reason: string, steps: readonly Step[]): void {
    stage.value = 'plan';
    advice.value = { title, reason, guide: guideOf(cursor.node.position, steps) };
  }

  return { shown, isThinking, press, showLine };
}
