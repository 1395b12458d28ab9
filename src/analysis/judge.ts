import type { Adviser, Course } from '../engine/adviser';
import { LOST, WON, type Worth } from '../engine/chance';
import { wayBack } from '../engine/line';
import type { Plan } from '../engine/planner';
import type { GameNode } from '../game/tree';
import { type Move, sameMove } from '../rules/move';
import type { Position } from '../rules/position';
import { sightOf } from '../rules/view';
import { THRESHOLDS, type Verdict } from './verdict';

export { THRESHOLDS };

/** A move, as judged within its stretch. */
export interface Choice {
  readonly node: GameNode;
  readonly before: Position;
  readonly move: Move;
  /** The engine's plan before it. */
  readonly plan: Plan;
  /** Win chance given up. */
  loss: number;
  /** The same in the network's log-odds, which stay telling when the game is all but won or lost. */
  gap: number;
}

export const keepsTo = ({ plan, move }: Pick<Choice, 'plan' | 'move'>): boolean =>
  plan.moves.length > 0 && sameMove(plan.moves[0], move);

export function verdictOf(choice: Choice): Verdict {
  const { loss, gap } = choice;
  if (loss >= THRESHOLDS.blunder) return 'blunder';
  if (loss >= THRESHOLDS.mistake) return 'mistake';
  if (loss >= THRESHOLDS.inaccuracy) return 'inaccuracy';
  return loss >= THRESHOLDS.good || gap >= 0.05 ? 'good' : 'best';
}

const better = (a: Worth, b: Worth): Worth => ({
  value: Math.max(a.value, b.value),
  chance: a.chance === null || b.chance === null ? null : Math.max(a.chance, b.chance),
});

/** Drops too small to stand alone are mostly the search's noise: they go to the move that dropped most. */
function pin(choices: Choice[]): void {
  const worst = choices.reduce((a, b) => (b.loss > a.loss || (b.loss === a.loss && b.gap > a.gap) ? b : a));
  for (const choice of choices) {
    if (choice === worst || choice.loss >= THRESHOLDS.inaccuracy) continue;
    worst.loss += choice.loss;
    worst.gap += choice.gap;
    choice.loss = choice.gap = 0;
  }
}

/**
 * The forecast at the start is the one that a hint gives, unless the stretch itself settles the matter: a win that the
 * player found was there all along, and so was a dead end that the engine's own moves ran into.
 */
function openingWorth(choices: readonly Choice[], worths: readonly Worth[]): Worth {
  const last = worths[worths.length - 1];
  if (choices.length === 0 || (last.value <= LOST && choices.every(keepsTo))) return last;
  return worths[0].value >= WON || choices[0].plan.moves.length === 0 ? worths[0] : choices[0].plan;
}

/**
 * Judges moves that show no new card before the last and hold no undo. A table is worth at least as much as any that
 * the player went on to reach from it, and as much as the one before if the move between can be taken straight back.
 * So parking and shuffling cost nothing, and the loss falls where the worth drops for good.
 */
export function judgeMoves(
  adviser: Adviser,
  start: GameNode,
  nodes: readonly GameNode[],
): { opening: Worth; choices: Choice[] } {
  const afresh = ({ position }: GameNode): Course => ({ plan: adviser.planFrom(sightOf(position)), strays: 0 });
  let course = afresh(start);
  const worths: Worth[] = [course.plan];
  const choices = nodes.map((node, index): Choice => {
    const { plan } = course;
    const choice = {
      node,
      before: (nodes[index - 1] ?? start).position,
      move: node.action as Move,
      plan,
      loss: 0,
      gap: 0,
    };
    if (node.fresh) worths.push(keepsTo(choice) ? plan : adviser.against(sightOf(choice.before), choice.move, plan));
    else {
      course =
        node.sets.length > 0
          ? afresh(node)
          : adviser.onward(course, choice.move, sightOf(node.position), wayBack(choice.move, node));
      worths.push(course.plan);
    }
    return choice;
  });
  for (let index = choices.length - 1; index >= 0; index--) worths[index] = better(worths[index], worths[index + 1]);

  const opening = openingWorth(choices, worths);
  let { value, chance } = opening;
  choices.forEach((choice, index) => {
    if (keepsTo(choice) || wayBack(choice.move, choice.node)) return;
    const after = worths[index + 1];
    choice.loss = Math.max(0, (chance ?? 0) - (after.chance ?? 0));
    choice.gap = Math.max(0, value - after.value);
    value -= choice.gap;
    if (chance !== null) chance -= choice.loss;
  });
  if (choices.length > 0) pin(choices);
  return { opening, choices };
}
