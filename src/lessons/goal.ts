// The goals of exercises and puzzles. Each is read off a table, so any line that reaches it passes, however long.
import { listed, quoted } from '../base/english';
import { SpinneretError } from '../base/error';
import { coveredPieces, type Position } from '../rules/position';
import { type Condition, CONDITION_FORMS, readCondition } from './conditions';

export interface Goal {
  /** All must hold at once. */
  readonly conditions: readonly Condition[];
  /** The engine must also find the line as good as its own. */
  readonly best: boolean;
  /** A try ends at its first new card, which does not count, so that luck cannot solve it. */
  readonly sure: boolean;
}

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
