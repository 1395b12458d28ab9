// The engine's plan for a followed game. It stays as it is while the player carries it out.
import { computed, type ComputedRef, ref, shallowRef, watch } from 'vue';
import type { Hint, PlanReply } from '../../../api/replies';
import { sum } from '../../../base/numbers';
import { writeLogTo } from '../../../formats/write';
import { endOf, type Game, type GameNode, lineAfter } from '../../../game/tree';
import { moveText } from '../../../rules/move';
import { askHint, useLive } from '../../workers/live';

export interface PlanInView {
  readonly plan: PlanReply;
  /** The moves that are still to make. */
  readonly left: readonly string[];
  /** The step that the next move belongs to. */
  readonly step: number;
  /** Which of the engine's plans it is, from 0, and how many there are to choose from. */
  readonly rank: number;
  readonly choices: number;
}

const plansOf = (hint: Hint): PlanReply[] => (hint.candidates.length > 0 ? hint.candidates : [hint]);

export function usePlan(game: () => Game): { view: ComputedRef<PlanInView | undefined>; showNext: () => void } {
  /** Where the plan begins, in the game as it then was. */
  const origin = shallowRef<{ game: Game; node: GameNode }>();
  const hint = useLive(
    () => origin.value?.node,
    (node) => askHint(origin.value?.game ?? game(), node),
  );
  const rank = ref(0);

  const view = computed((): PlanInView | undefined => {
    if (!origin.value || !hint.value) return undefined;
    const { ply } = origin.value.node;
    const line = [game().root, ...lineAfter(game().root)];
    if (!line[ply] || writeLogTo(game(), line[ply]) !== writeLogTo(origin.value.game, origin.value.node))
      return undefined;
    const made = line.slice(ply + 1).map(({ action }) => action && moveText(action));
    const plans = plansOf(hint.value);
    const plan = plans[rank.value % plans.length];
    const isOver = made.length > 0 && made.length >= plan.plan.length;
    if (isOver || made.some((move, index) => move !== plan.plan[index])) return undefined;
    const lengths = plan.steps.map(({ moves }) => moves.length);
    return {
      plan,
      left: plan.plan.slice(made.length),
      step: lengths.findIndex((_, index) => sum(lengths.slice(0, index + 1)) > made.length),
      rank: rank.value % plans.length,
      choices: made.length === 0 ? plans.length : 1,
    };
  });

  watch(
    game,
    () => {
      if (view.value) return;
      rank.value = 0;
      origin.value = { game: game(), node: endOf(game().root) };
    },
    { immediate: true },
  );

  function showNext(): void {
    rank.value++;
  }

  return { view, showNext };
}
