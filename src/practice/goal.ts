// The goals of questions. Each is read off a table, so any line that reaches it passes, however long.
import { listed, quoted } from '../base/english';
import { SpinneretError } from '../base/error';
import type { GameNode } from '../game/tree';
import type { Move } from '../rules/move';
import { preview } from '../rules/play';
import { coveredPieces, isWon, type Position } from '../rules/position';
import { type Condition, CONDITION_FORMS, readCondition } from './conditions';

export interface Goal {
  /** All must hold at once. */
  readonly conditions: readonly Condition[];
  /** The engine must also find the line as good as its own. */
  readonly best: boolean;
  /** A try ends at its first new card, which does not count, so that luck cannot solve it. */
  readonly sure: boolean;
  /** The table is to be made ready for a deal. */
  readonly deals?: boolean;
  /** The method's count must come to as much as on the solution's last table. */
  readonly count?: { readonly start: Position; readonly solved: Position };
  /** A try also ends when a set leaves, as the engine's plans do. */
  readonly endsAtSet?: boolean;
}

/** Play one plan as well as the engine would. */
export const BEST_PLAN: Goal = { conditions: [], best: true, sure: false, endsAtSet: true };

const MANNERS = ['best', 'sure', 'count'];

function conditionOf(text: string, start: Position): Condition {
  const condition = readCondition(text, start);
  if (condition) return condition;
  const forms = [...CONDITION_FORMS, ...MANNERS].join(', ');
  throw new SpinneretError('bad-goal', `${quoted(text)} is not a goal. The goals are: ${forms}`);
}

/** A `Goal` tag: conditions with commas between. A `count` goal needs the end of the solution. */
export function readGoal(text: string, start: Position, solved?: GameNode): Goal {
  const parts = text.split(',').map((part) => part.trim());
  const has = (manner: string): boolean => parts.some((part) => part.toLowerCase() === manner);
  const conditions = parts.filter((part) => !MANNERS.includes(part.toLowerCase()));
  // Where no card is left to show, "before any new card shows" would only puzzle the reader.
  const sure = (has('sure') || has('count')) && coveredPieces(start).length > 0;
  const goal = {
    best: has('best'),
    sure,
    deals: has('deal'),
    conditions: conditions.map((part) => conditionOf(part, start)),
  };
  return has('count') ? { ...goal, count: { start, solved: solved ? tableToJudge(goal, solved) : start } } : goal;
}

/** The goal as an order: `turn a card and keep the gap`. */
export function taskOf({ conditions, best, sure, count, deals }: Goal): string {
  const tasks = conditions.map(({ task }) => task);
  if (count) tasks.unshift(`raise the ${deals ? 'deal’s count' : 'count'} as far as you can`);
  const task = listed(best ? ['find the best plan', ...tasks] : tasks);
  const endsWithCard = best || conditions.some(({ turnsCard }) => turnsCard);
  return sure && !endsWithCard ? `${task}, before any new card shows` : task;
}

/** A node's table, with any new card that its move showed still face down. */
export const beforeNewCard = ({ parent, action, fresh, position }: GameNode): Position =>
  fresh && parent ? preview(parent.position, action as Move).position : position;

const isDeal = ({ deals }: Pick<Goal, 'deals'>, { action }: GameNode): boolean =>
  deals === true && action?.kind === 'deal';

/** Under `sure`, the card that a move shows does not count. A player who is asked to get ready for a deal may also deal. */
export function tableToJudge(goal: Pick<Goal, 'deals' | 'sure'>, node: GameNode): Position {
  if (node.parent && isDeal(goal, node)) return node.parent.position;
  return goal.sure ? beforeNewCard(node) : node.position;
}

/** Under `best` and `sure`, a try goes no further than its first new card, and under `deal` than the row. */
export function endsTry(goal: Goal, node: GameNode): boolean {
  const { best, sure, endsAtSet = false } = goal;
  const { fresh, position, sets } = node;
  return isDeal(goal, node) || ((best || sure) && (fresh || isWon(position) || (endsAtSet && sets.length > 0)));
}
