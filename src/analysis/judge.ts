// Finds what each move of a stretch gave up. A table is worth at least as much as any that the player went on to reach
// from it, and as much as the one before if the move between can be taken straight back. So parking and shuffling cost
// nothing, and the loss falls where the worth drops for good.
import type { Adviser, CurrentPlan } from '../engine/adviser';
import { LOST, WON, type Worth } from '../engine/chance';
import { wayBack } from '../engine/plan/line';
import type { Plan } from '../engine/plan/plan';
import type { Stretch } from '../game/stretch';
import type { GameNode } from '../game/tree';
import { type Move, sameMove } from '../rules/move';
import type { Position } from '../rules/position';
import { knownTableOf } from '../rules/view';
import { isMarked } from './verdict';

/** A move, as judged within its stretch. */
export interface Choice {
  /** Its place in the stretch. */
  readonly index: number;
  readonly node: GameNode;
  readonly before: Position;
  readonly move: Move;
  /** The engine's plan before it. */
  readonly plan: Plan;
  /** Win chance given up. */
  loss: number;
  /** The same in the network's log-odds, which stay telling when the game is all but won or lost. */
  shortfall: number;
}

export interface JudgedChoices {
  /** What the table was worth before the first move. */
  readonly opening: Worth;
  readonly choices: readonly Choice[];
  /** The engine's plan after the last move, unless that move showed a new card. */
  readonly closing?: Plan;
}

export const keepsTo = ({ plan, move }: Pick<Choice, 'plan' | 'move'>): boolean =>
  plan.moves.length > 0 && sameMove(plan.moves[0], move);

/** Moves the blame for one choice onto another. */
export function moveBlame(from: Choice, to: Choice): void {
  if (from === to) return;
  to.loss += from.loss;
  to.shortfall += from.shortfall;
  from.loss = 0;
  from.shortfall = 0;
}

const higher = (a: Worth, b: Worth): Worth => ({
  value: Math.max(a.value, b.value),
  chance: a.chance === null || b.chance === null ? null : Math.max(a.chance, b.chance),
});

/** Drops too small to stand alone are mostly the search's noise: they go to the move that dropped most. */
function gatherSmallLosses(choices: readonly Choice[]): void {
  const [worst] = choices.toSorted((a, b) => b.loss - a.loss || b.shortfall - a.shortfall);
  for (const choice of choices) if (!isMarked(choice.loss)) moveBlame(choice, worst);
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

/** The engine's plan on each table of the stretch, up to the one before its new card. */
function plansAlong(adviser: Adviser, { start, nodes }: Stretch): Plan[] {
  const afresh = ({ position }: GameNode): CurrentPlan => ({
    plan: adviser.planFrom(knownTableOf(position)),
    departures: 0,
  });
  let current = afresh(start);
  const plans = [current.plan];
  for (const node of nodes.filter(({ fresh }) => !fresh)) {
    const move = node.action as Move;
    if (node.sets.length > 0) current = afresh(node);
    else current = adviser.onward(current, move, knownTableOf(node.position), wayBack(move, node));
    plans.push(current.plan);
  }
  return plans;
}

/** A quick look errs on the hard side, so where it finds a loss of less than this, a careful one would change nothing. */
const TOO_LITTLE_TO_CHECK = 0.01;

/** What a move that shows a new card is worth, before that card is known. */
export function forecastOf(adviser: Adviser, { before, move, plan }: Pick<Choice, 'before' | 'move' | 'plan'>): Worth {
  if (keepsTo({ move, plan })) return plan;
  const known = knownTableOf(before);
  const quick = adviser.after(known, move);
  const quickLoss = (plan.chance ?? 0) - (quick.chance ?? 0);
  return quickLoss < TOO_LITTLE_TO_CHECK ? quick : adviser.against(known, move, plan);
}

/** The stretch must hold no undo. */
export function judgeChoices(adviser: Adviser, stretch: Stretch): JudgedChoices {
  const plans = plansAlong(adviser, stretch);
  const choices = stretch.nodes.map((node, index): Choice => {
    const before = (node.parent ?? stretch.start).position;
    return { index, node, before, move: node.action as Move, plan: plans[index], loss: 0, shortfall: 0 };
  });
  const closing = plans.at(choices.length);
  const worths: Worth[] = closing ? [...plans] : [...plans, forecastOf(adviser, choices[choices.length - 1])];
  for (let index = choices.length - 1; index >= 0; index--) worths[index] = higher(worths[index], worths[index + 1]);

  const opening = openingWorth(choices, worths);
  let { value, chance } = opening;
  for (const choice of choices) {
    if (keepsTo(choice) || wayBack(choice.move, choice.node)) continue;
    const after = worths[choice.index + 1];
    choice.loss = Math.max(0, (chance ?? 0) - (after.chance ?? 0));
    choice.shortfall = Math.max(0, value - after.value);
    value -= choice.shortfall;
    if (chance !== null) chance -= choice.loss;
  }
  gatherSmallLosses(choices);
  return { opening, choices, closing };
}

/** The win chance before each choice, and after the last. */
export function chancesAlong({ opening, choices }: JudgedChoices): (number | null)[] {
  let { chance } = opening;
  const chances = [chance];
  for (const { loss } of choices) {
    if (chance !== null) chance = Math.max(0, chance - loss);
    chances.push(chance);
  }
  return chances;
}
