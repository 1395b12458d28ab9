// A hint gives away as little as it can: which column, which card, the method's step, and only then the engine's plan.
import { computed, type ComputedRef, ref, shallowRef, watch } from 'vue';
import type { PlanReply } from '../../../api/replies';
import type { StepHint } from '../../../api/step-hint';
import { capitalised, percent } from '../../../base/english';
import type { Sight } from '../../../method/method';
import { readSteps } from '../../../practice/steps';
import type { Move } from '../../../rules/move';
import type { Step } from '../../../rules/steps/step';
import type { Marks } from '../../board/marks';
import type { Cursor } from '../../game/cursor';
import { Walk } from '../../practice/walk';
import { askHint, askStepHint, complain } from '../../workers/live';

const RUNGS = ['column', 'card', 'step'] as const;
type Rung = (typeof RUNGS)[number];

/** It words steps, and loads after the cards have shown. */
const loadHelp = () => import('../../../practice/help');

/** A line to follow. Of the engine's plan all is shown at once, and of any other only the first step, by rungs. */
interface Advice {
  readonly title: string;
  readonly walk: Walk;
  readonly help: Awaited<ReturnType<typeof loadHelp>>;
  /** What the engine's plan does, or why there is none. */
  readonly reason?: string;
  readonly footnote?: string;
}

export interface ShownHint {
  readonly title: string;
  readonly text: string;
  readonly footnote?: string;
  readonly marks?: Marks;
  /** The question that asking again would answer. */
  readonly more?: string;
  /** Once a move has been named. */
  readonly walk?: Walk;
  readonly isPlan?: boolean;
}

export interface Hints {
  readonly shown: ComputedRef<ShownHint | undefined>;
  /** The move that the hint in view leads to, whether it has been named or not. */
  readonly advised: ComputedRef<Move | undefined>;
  /** Asks for a hint, or for more of it. With all of it shown, puts it away. */
  press(): Promise<void>;
  /** Starts the ladder for the first step of a line from the table as it stands. */
  climb(title: string, steps: readonly Step[]): Promise<void>;
  /** Fetches all that a hint needs, the engine too, so that the first one does not wait. */
  prepare(): Promise<unknown>;
}

const ENGINE_PLAN = 'The engine’s plan';
const FOOTNOTES: Partial<Record<StepHint['source'], string>> = {
  better: 'Here the engine finds this better than the method’s own line.',
  engine: 'The method finds no way on from here.',
};

/** Undefined when the table is not on the advised line. */
function hintAt({ title, walk, help, reason, footnote }: Advice, rung: Rung): ShownHint | undefined {
  if (walk.steps.length === 0) return { title: 'No hint', text: reason ?? '' };
  const { node } = walk.cursor;
  const step = help.stepInHand(walk, node);
  if (!step) return undefined;
  if (reason) return { title, text: reason, footnote, marks: walk.marks, walk, isPlan: true };
  const ladder = help.ladderFor(node.position, step);
  const hasCard = ladder.some(({ about }) => about === 'card');
  const vague = ladder.find(({ about }) => about === rung && rung !== 'step');
  if (!vague) return { title, text: `${step.text}.`, footnote, marks: walk.marks, walk, more: ENGINE_PLAN };
  const { text, lit, columns } = vague;
  return { title, text, marks: { lit, columns }, more: rung === 'column' && hasCard ? 'Which card?' : 'Show me' };
}

function reasonOf({ reason, winChance, steps }: PlanReply): string {
  const chance = winChance === null ? '' : ` Win chance ${percent(winChance)}.`;
  return steps.length > 0 ? `It ${reason}.${chance}` : `${capitalised(reason)}.`;
}

export function useHints(cursor: Cursor, sight: () => Sight, onUsed: () => void): Hints {
  const advice = shallowRef<Advice>();
  const rung = ref<Rung>('column');
  const shown = computed(() => advice.value && hintAt(advice.value, rung.value));
  const advised = computed(() => advice.value?.walk.next);
  let isThinking = false;

  // The engine's plan stays while the player follows it, and a step until it is done: then it is time to look again.
  function afterMove(): void {
    const step = shown.value && advice.value?.walk.current;
    if (advice.value?.reason ? step === undefined : step !== 0) advice.value = undefined;
    isThinking = false;
  }
  watch(() => cursor.node, afterMove, { flush: 'sync' });

  const walkOf = (steps: readonly Step[]): Walk => new Walk(cursor, readSteps(cursor.node.position, steps));

  async function ask(question: Promise<StepHint | PlanReply>): Promise<void> {
    const { node } = cursor;
    isThinking = true;
    const [hint, help] = (await Promise.all([question, loadHelp()]).catch(complain)) ?? [];
    if (node !== cursor.node) return;
    isThinking = false;
    if (!hint || !help) return;
    const source = 'source' in hint ? hint.source : undefined;
    const isPlan = !source || source === 'engine';
    advice.value = {
      ...(isPlan ? { title: ENGINE_PLAN, reason: reasonOf(hint) } : { title: 'Hint' }),
      walk: walkOf(hint.steps),
      help,
      footnote: source && FOOTNOTES[source],
    };
    if (source && hint.steps.length > 0) onUsed();
  }

  async function press(): Promise<void> {
    const more = shown.value?.more;
    if (isThinking || (more && more !== ENGINE_PLAN)) rung.value = RUNGS[RUNGS.indexOf(rung.value) + 1] ?? 'step';
    else if (more) await ask(askHint(cursor.game, cursor.node));
    else if (shown.value) advice.value = undefined;
    else {
      rung.value = 'column';
      await ask(askStepHint(cursor.game, cursor.node, sight()));
    }
  }

  async function climb(title: string, steps: readonly Step[]): Promise<void> {
    const walk = walkOf(steps);
    rung.value = 'column';
    advice.value = { title, walk, help: await loadHelp() };
  }

  const prepare = (): Promise<unknown> => Promise.all([loadHelp(), askStepHint(cursor.game, cursor.node, sight())]);

  return { shown, advised, press, climb, prepare };
}
