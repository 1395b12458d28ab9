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
  /** A try also ends when a set leaves, as the engine's plans do. */
  readonly endsAtSet?: boolean;
}

/** Play one plan as well as the engine would. */
export const BEST_PLAN: Goal = { conditions: [], best: true, sure: false, endsAtSet: true };

const MANNERS = ['best', 'sure'];

function conditionOf(text: string, start: Position): Condition {
  const condition = readCondition(text, start);
  if (condition) return condition;
  const forms = [...CONDITION_FORMS, ...MANNERS].join(', ');
  throw new SpinneretError('bad-goal', `${quoted(text)} is not a goal. The goals are: ${forms}`);
}

/** A `Goal` tag: conditions with commas between. */
export function readGoal(text: string, start: Position): Goal {
  const parts = text.split(',').map((part) => part.trim());
  const has = (manner: string): boolean => parts.some((part) => part.toLowerCase() === manner);
  const conditions = parts.filter((part) => !MANNERS.includes(part.toLowerCase()));
  // Where no card is left to show, "before any new card shows" would only puzzle the reader.
  const sure = has('sure') && coveredPieces(start).length > 0;
  return { best: has('best'), sure, conditions: conditions.map((part) => conditionOf(part, start)) };
}

/** The goal as an order: `turn a card and keep the gap`. */
export function taskOf({ conditions, best, sure }: Goal): string {
  const tasks = conditions.map(({ task }) => task);
  const task = listed(best ? ['find the best plan', ...tasks] : tasks);
  const endsWithCard = best || conditions.some(({ turnsCard }) => turnsCard);
  return sure && !endsWithCard ? `${task}, before any new card shows` : task;
}

/** The first thing that this table still lacks, if any. */
export const lackOf = ({ conditions }: Goal, now: Position): string | undefined =>
  conditions.map(({ lacks }) => lacks(now)).find(Boolean);

/** A node's table, with any new card that its move showed still face down. */
export const beforeNewCard = ({ parent, action, fresh, position }: GameNode): Position =>
  fresh && parent ? preview(parent.position, action as Move).position : position;

/** What the goal lacks after a move. Under `sure`, the card that the move shows does not count. */
export const lackAfter = (goal: Goal, node: GameNode): string | undefined =>
  lackOf(goal, goal.sure ? beforeNewCard(node) : node.position);

/** Under `best` and `sure`, a try goes no further than its first new card. */
export const endsTry = ({ best, sure, endsAtSet = false }: Goal, { fresh, position, sets }: GameNode): boolean =>
  (best || sure) && (fresh || isWon(position) || (endsAtSet && sets.length > 0));
