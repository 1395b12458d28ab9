// The engine's plan for a followed game. It stays as it is while the player carries it out.
import { computed, type ComputedRef, ref, shallowRef, watch } from 'vue';
import type { Hint, PlanReply } from '../../api/replies';
import { writeLogTo } from '../../formats/write';
import { type Game, type GameNode, lineTo } from '../../game/tree';
import { readSteps } from '../../practice/steps';
import type { Cursor } from '../game/cursor';
import { Walk } from '../practice/walk';
import { askHint, useLive } from '../workers/live';

export interface PlanInView {
  readonly plan: PlanReply;
  readonly walk: Walk;
  /** Which of the engine's plans it is, from 0, and how many there are to choose from. */
  readonly rank: number;
  readonly choices: number;
}

const plansOf = (hint: Hint): PlanReply[] => (hint.candidates.length > 0 ? hint.candidates : [hint]);

/** `cursor` stands at the end of the game. While there is none, the engine is not asked. */
export function usePlan(cursor: () => Cursor | undefined): {
  view: ComputedRef<PlanInView | undefined>;
  showNext: () => void;
} {
  /** Where the plan begins, in the game as it then was. */
  const origin = shallowRef<{ game: Game; node: GameNode }>();
  const hint = useLive(
    () => origin.value?.node,
    (node) => askHint(origin.value!.game, node),
  );
  const rank = ref(0);

  const view = computed((): PlanInView | undefined => {
    const [now, then] = [cursor(), origin.value];
    if (!now || !then || !hint.value) return undefined;
    const from = [now.game.root, ...lineTo(now.node)].at(then.node.ply);
    // A correction to anything before the plan makes it a plan for another game.
    if (!from || writeLogTo(now.game, from) !== writeLogTo(then.game, then.node)) return undefined;
    const plans = plansOf(hint.value);
    const plan = plans[rank.value % plans.length];
    const walk = new Walk(now, readSteps(from.position, plan.steps), from);
    const isAtStart = from === now.node;
    if (!isAtStart && !walk.next) return undefined;
    return { plan, walk, rank: rank.value % plans.length, choices: isAtStart ? plans.length : 1 };
  });

  watch(
    cursor,
    (now) => {
      if (view.value) return;
      rank.value = 0;
      origin.value = now && { game: now.game, node: now.node };
    },
    { immediate: true },
  );

  function showNext(): void {
    rank.value++;
  }

  return { view, showNext };
}
