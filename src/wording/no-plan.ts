import { statusOf } from '../rules/legal';
import { isStranded, isWon, type Position } from '../rules/position';

/** Why the engine has no plan, as a clause. */
export function whyNoPlan(position: Position): string {
  if (isWon(position)) return 'the game is won';
  if (isStranded(position)) return 'too few cards are left to fill the columns, so the stock cannot be dealt';
  if (statusOf(position) === 'stuck') return 'there is no legal move';
  return 'no line was found that shows a card or collects a set';
}
