import { endOf, type GameNode, lineAfter, withRevealed } from '../game/tree';
import type { Move } from '../rules/move';
import { stepsOf } from '../wording/steps';
import type { Exercise } from './exercise';

/** A few moves with one aim. */
export interface SolutionStep {
  readonly moves: readonly Move[];
  readonly text: string;
  readonly lit: readonly number[];
}

const movesOf = (nodes: readonly GameNode[]): Move[] => nodes.map(({ action }) => action as Move);

/** Any line from a node, cut and worded by rule. */
export const stepsFrom = (node: GameNode, moves: readonly Move[]): SolutionStep[] =>
  stepsOf(withRevealed(node), moves).map((step) => ({ moves: step.moves, text: `${step.text}.`, lit: step.cards }));

/**
 * The solution in steps: the author's own as far as comments cut it. Its last comment is praise, which makes a poor
 * hint, so the moves before that one are cut by rule.
 */
export function solutionSteps({ game, steps }: Exercise): SolutionStep[] {
  const end = endOf(game.root);
  const written = steps.filter(({ nodes }) => nodes.length > 0 && !nodes.includes(end));
  const reached = written.at(-1)?.nodes.at(-1) ?? game.root;
  return [
    ...written.map(({ nodes, text, lit }) => ({ moves: movesOf(nodes), text, lit })),
    ...stepsFrom(reached, movesOf(lineAfter(reached))),
  ];
}
